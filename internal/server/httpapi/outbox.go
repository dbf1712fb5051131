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

// outbox queues bytes for a connection without ever waiting, so a table can use it under its own lock.
// It has a buffer and a goroutine only while bytes wait. With coder/websocket in place of this and
// the workers, a table takes 2.5 times the memory.
type outbox struct {
	conn    net.Conn
	workers *workers

	mu      sync.Mutex
	waiting *bytes.Buffer
	// writing is how many bytes the goroutine has in hand, and running that there is one.
	writing int
	running bool
	// ended takes no more bytes, and closing also closes the connection once they are written.
	ended, closing bool
	// deadline is the connection's. Moving it for each write would cost as much as the write.
	deadline time.Time
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// queue sends what write adds. After the last, the connection's sending side is closed.
func (p *outbox) queue(last bool, write func(to *bytes.Buffer)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case p.ended:
		return
	case p.waiting == nil:
		p.waiting = buffers.Get().(*bytes.Buffer)
	case p.writing+p.waiting.Len() > maxBacklog:
		// The reader finds out, and ends the rest.
		p.ended, p.waiting = true, nil
		_ = p.conn.Close()
		return
	}
	write(p.waiting)
	p.ended = last
	p.start()
}

// gather sends all that is queued during some work in one write, which the caller waits for.
func (p *outbox) gather(work func()) {
	p.mu.Lock()
	if p.running {
		p.mu.Unlock()
		work()
		return
	}
	p.running = true
	p.mu.Unlock()
	defer p.run()
	work()
}

// close closes the connection once all that is queued has been written.
func (p *outbox) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ended, p.closing = true, true
	p.start()
}

func (p *outbox) start() {
	if !p.running && (p.waiting != nil || p.closing) {
		p.running = true
		p.workers.start(p)
	}
}

func (p *outbox) run() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for p.waiting != nil {
		buffer := p.waiting
		p.waiting, p.writing = nil, buffer.Len()
		p.mu.Unlock()
		p.write(buffer.Bytes())
		buffer.Reset()
		buffers.Put(buffer)
		p.mu.Lock()
	}
	p.running, p.writing = false, 0
	if half, ok := p.conn.(interface{ CloseWrite() error }); p.closing {
		_ = p.conn.Close()
	} else if p.ended && ok {
		_ = half.CloseWrite()
	}
}

func (p *outbox) write(data []byte) {
	if now := time.Now(); p.deadline.Sub(now) < writeTime {
		p.deadline = now.Add(2 * writeTime)
		_ = p.conn.SetWriteDeadline(p.deadline)
	}
	if _, err := p.conn.Write(data); err != nil {
		_ = p.conn.Close()
	}
}
