package httpapi

import (
	"bufio"
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	// maxBacklog is how many bytes may wait for a socket. A slower reader is dropped, so that it
	// holds up nobody, and catches up from a snapshot when it returns.
	maxBacklog = 256 << 10
	writeTime  = 10 * time.Second
)

// pipe is a connection whose Write never waits, so a table can write to it under its own lock. It
// has a buffer only while bytes wait, and a goroutine only while the system will not take them.
type pipe struct {
	net.Conn
	tryWrite func(data []byte) (taken int)

	mu       sync.Mutex
	waiting  *[]byte
	holds    int
	draining bool
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

func (p *pipe) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.waiting == nil {
		p.waiting = buffers.Get().(*[]byte)
	}
	*p.waiting = append(*p.waiting, data...)
	p.flush()
	return len(data), nil
}

// hold gathers all that is written until release into one system call.
func (p *pipe) hold() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.holds++
}

func (p *pipe) release() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.holds--
	p.flush()
}

func (p *pipe) isClogged() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.waiting != nil && len(*p.waiting) > maxBacklog
}

func (p *pipe) flush() {
	if p.waiting == nil || p.holds > 0 || p.draining {
		return
	}
	data := *p.waiting
	if taken := p.tryWrite(data); taken < len(data) {
		p.waiting, p.draining = nil, true
		go p.drain(data[taken:])
		return
	}
	*p.waiting = data[:0]
	buffers.Put(p.waiting)
	p.waiting = nil
}

func (p *pipe) drain(data []byte) {
	_ = p.SetWriteDeadline(time.Now().Add(writeTime))
	if _, err := p.Conn.Write(data); err != nil {
		// The reader finds out, and ends the rest.
		_ = p.Close()
	}
	_ = p.SetWriteDeadline(time.Time{})
	p.mu.Lock()
	defer p.mu.Unlock()
	p.draining = false
	p.flush()
}

// piper hands a WebSocket a pipe, and small buffers in place of the 8 KiB of an HTTP connection.
type piper struct {
	http.ResponseWriter
	pipe *pipe
}

// actionSize fits an action in one read.
const actionSize = 128

func (w piper) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffered, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	w.pipe.Conn, w.pipe.tryWrite = conn, writerAtOnce(conn)
	reader := buffered.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(conn, actionSize)
	}
	return w.pipe, bufio.NewReadWriter(reader, bufio.NewWriterSize(w.pipe, 16)), nil
}
