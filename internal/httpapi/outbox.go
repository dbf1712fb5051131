package httpapi

import (
	"context"
	"errors"
	"sync"

	"github.com/coder/websocket"
)

// errGone ends a socket that can be told nothing more.
var errGone = errors.New("the socket is gone")

// outbox is a socket as a host.Subscriber.
type outbox struct {
	conn   *websocket.Conn
	pipe   pipe
	server *server

	mu      sync.Mutex
	closing bool
}

func (o *outbox) Send(message []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if !o.closing && (o.pipe.isClogged() || o.write(message) != nil) {
		o.abort()
	}
}

func (o *outbox) Drop(why error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.closing:
	case errors.Is(why, errGone) || o.write(encodeReply(Reply{Type: "error", Error: o.server.problemOf(why)})) != nil:
		o.abort()
	default:
		o.closing = true
		go func() { _ = o.conn.Close(websocket.StatusNormalClosure, "") }()
	}
}

func (o *outbox) abort() {
	o.closing = true
	go func() { _ = o.conn.CloseNow() }()
}

func (o *outbox) write(message []byte) error {
	o.pipe.hold()
	defer o.pipe.release()
	return o.conn.Write(context.Background(), websocket.MessageText, message)
}
