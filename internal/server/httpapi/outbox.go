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
// the workers, a table takes over twice the memory.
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
func (o *outbox) queue(last bool, write func(to *bytes.Buffer)) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.ended:
		return
	case o.waiting == nil:
		o.waiting = buffers.Get().(*bytes.Buffer)
	case o.writing+o.waiting.Len() > maxBacklog:
		// The reader finds out, and ends the rest.
		o.ended, o.waiting = true, nil
		_ = o.conn.Close()
		return
	}
	write(o.waiting)
	o.ended = last
	o.start()
}

// gather sends all that is queued during some work in one write, which the caller waits for.
func (o *outbox) gather(work func()) {
	o.mu.Lock()
	if o.running {
		o.mu.Unlock()
		work()
		return
	}
	o.running = true
	o.mu.Unlock()
	defer o.run()
	work()
}

// close closes the connection once all that is queued has been written.
func (o *outbox) close() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.ended, o.closing = true, true
	o.start()
}

func (o *outbox) start() {
	if !o.running && (o.waiting != nil || o.closing) {
		o.running = true
		o.workers.start(o)
	}
}

func (o *outbox) run() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for o.waiting != nil {
		buffer := o.waiting
		o.waiting, o.writing = nil, buffer.Len()
		o.mu.Unlock()
		o.write(buffer.Bytes())
		buffer.Reset()
		buffers.Put(buffer)
		o.mu.Lock()
	}
	o.running, o.writing = false, 0
	if half, ok := o.conn.(interface{ CloseWrite() error }); o.closing {
		_ = o.conn.Close()
	} else if o.ended && ok {
		_ = half.CloseWrite()
	}
}

func (o *outbox) write(data []byte) {
	if now := time.Now(); o.deadline.Sub(now) < writeTime {
		o.deadline = now.Add(2 * writeTime)
		_ = o.conn.SetWriteDeadline(o.deadline)
	}
	if _, err := o.conn.Write(data); err != nil {
		_ = o.conn.Close()
	}
}
