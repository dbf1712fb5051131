package httpapi

import (
	"bytes"
	"net"
	"sync"
	"time"
)

const (
	// maxBacklog is how many bytes may wait for a socket. A slower reader is dropped, so that it
	// holds up nobody, and catches up from a snapshot when it returns.
	maxBacklog = 256 << 10
	writeTime  = 10 * time.Second
)

// pipe writes to a connection without ever waiting, so a table can use it under its own lock. It
// has a buffer only while bytes wait, and a goroutine only while the system will not take them.
type pipe struct {
	conn     net.Conn
	tryWrite func(data []byte) (taken int)

	mu          sync.Mutex
	waiting     *bytes.Buffer
	held, ended bool
	// draining is how many bytes the goroutine has in hand.
	draining int
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// queue sends what write adds. After the last, the connection's sending side is closed.
func (p *pipe) queue(last bool, write func(to *bytes.Buffer)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case p.ended:
		return
	case p.waiting == nil:
		p.waiting = buffers.Get().(*bytes.Buffer)
	case p.draining+p.waiting.Len() > maxBacklog:
		// The reader finds out, and ends the rest.
		p.ended, p.waiting = true, nil
		_ = p.conn.Close()
		return
	}
	write(p.waiting)
	p.ended = last
	p.flush()
}

// hold gathers all that is queued meanwhile into one system call.
func (p *pipe) hold(held bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.held = held
	p.flush()
}

func (p *pipe) flush() {
	if p.held || p.draining > 0 {
		return
	}
	if buffer := p.waiting; buffer != nil {
		p.waiting = nil
		if buffer.Next(p.tryWrite(buffer.Bytes())); buffer.Len() > 0 {
			p.draining = buffer.Len()
			go p.drain(buffer.Bytes())
			return
		}
		buffer.Reset()
		buffers.Put(buffer)
	}
	if half, ok := p.conn.(interface{ CloseWrite() error }); p.ended && ok {
		_ = half.CloseWrite()
	}
}

func (p *pipe) drain(data []byte) {
	_ = p.conn.SetWriteDeadline(time.Now().Add(writeTime))
	if _, err := p.conn.Write(data); err != nil {
		_ = p.conn.Close()
	}
	_ = p.conn.SetWriteDeadline(time.Time{})
	p.mu.Lock()
	defer p.mu.Unlock()
	p.draining = 0
	p.flush()
}
