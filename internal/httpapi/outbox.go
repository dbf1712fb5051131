package httpapi

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/coder/websocket"
)

const (
	// maxBacklog is how many bytes may wait for a socket. A slower reader is dropped, so that it
	// holds up nobody, and catches up from a snapshot when it returns.
	maxBacklog = 256 << 10
	writeTime  = 10 * time.Second
)

// errGone ends a socket that can be told nothing more.
var errGone = errors.New("the socket is gone")

// outbox is a socket as a host.Subscriber. It has a goroutine only while it has something to write.
type outbox struct {
	conn      *websocket.Conn
	problemOf func(error) *Problem

	mu      sync.Mutex
	queue   [][]byte
	backlog int
	writing bool
	closing bool
}

func newOutbox(conn *websocket.Conn, problemOf func(error) *Problem) *outbox {
	return &outbox{conn: conn, problemOf: problemOf}
}

func (o *outbox) Send(message []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.closing:
	case o.backlog > maxBacklog:
		o.abort()
	default:
		o.push(message)
	}
}

func (o *outbox) Drop(why error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.closing:
	case errors.Is(why, errGone):
		o.abort()
	default:
		o.push(encodeReply(Reply{Type: "error", Error: o.problemOf(why)}))
		o.closing = true
	}
}

func (o *outbox) abort() {
	o.closing, o.queue = true, nil
	go func() { _ = o.conn.CloseNow() }()
}

func (o *outbox) push(message []byte) {
	o.queue = append(o.queue, message)
	o.backlog += len(message)
	if !o.writing {
		o.writing = true
		go o.drain()
	}
}

func (o *outbox) drain() {
	for {
		o.mu.Lock()
		messages, closing := o.queue, o.closing
		o.queue, o.backlog, o.writing = nil, 0, len(messages) > 0
		o.mu.Unlock()
		if len(messages) == 0 {
			if closing {
				_ = o.conn.Close(websocket.StatusNormalClosure, "")
			}
			return
		}
		if o.write(messages) != nil {
			_ = o.conn.CloseNow()
		}
	}
}

func (o *outbox) write(messages [][]byte) error {
	ctx, cancel := context.WithTimeout(context.Background(), writeTime)
	defer cancel()
	for _, message := range messages {
		if err := o.conn.Write(ctx, websocket.MessageText, message); err != nil {
			return err
		}
	}
	return nil
}
