package httpapi

import (
	"bytes"
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/dispatch"
	"github.com/parlor/parlor/internal/patch"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

// helloTime is how long a new socket has to send its first message.
const helloTime = 10 * time.Second

func (s *server) socket(to channel) handler {
	return func(w http.ResponseWriter, r *http.Request) error { return s.openSocket(w, r, to) }
}

func (s *server) openSocket(w http.ResponseWriter, r *http.Request, to channel) error {
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		return game.Refuse(dispatch.BadRequest, "this route is a WebSocket")
	}
	client := runner.ClientOf(r.Context())
	release, err := s.limiter.socket(client)
	if err != nil {
		return err
	}
	if r.Header.Get("Sec-WebSocket-Key") == "" {
		release()
		return game.Refuse(dispatch.BadRequest, "a WebSocket's handshake needs Sec-WebSocket-Key")
	}
	socket, err := s.upgrade(w, r)
	if err != nil {
		release()
		return nil
	}
	// A copy, so that returning frees the request, and the large stack that served it.
	id := strings.Clone(r.PathValue("id"))
	go func() {
		defer release()
		socket.end(s.converse(runner.WithClient(context.Background(), client), to, id, socket))
	}()
	return nil
}

// converse reads a socket until it ends, and returns why.
func (s *server) converse(ctx context.Context, to channel, id string, socket *webSocket) (err error) {
	var key table.Key
	var leave func()
	err = s.workers.do(&job{work: func() (err error) {
		key, leave, err = s.admit(ctx, to, id, socket)
		return err
	}})
	if err != nil {
		return err
	}
	defer leave()
	hear := &job{work: func() error {
		message := buffers.Get().(*bytes.Buffer)
		defer func() { message.Reset(); buffers.Put(message) }()
		got, err := socket.read(message)
		if err == nil && got {
			// The update and the acknowledgement leave together.
			socket.out.gather(func() { socket.Send(encodeReply(s.respond(ctx, to, id, key, message.Bytes()))) })
		}
		return err
	}}
	for socket.allow(quietTime); err == nil; {
		if err = socket.await(); err == nil {
			err = s.workers.do(hear)
		}
	}
	return err
}

// admit reads a socket's hello, and subscribes it.
func (s *server) admit(ctx context.Context, to channel, id string, socket *webSocket) (key table.Key, leave func(), err error) {
	hello, err := readHello(socket)
	if key = hello.key(); err != nil {
		return key, nil, err
	}
	release, err := s.limiter.viewer(id, key)
	if err != nil {
		return key, nil, err
	}
	cancel, err := to.subscribe(ctx, id, hello.Token, key, socket)
	if err != nil {
		release()
		return key, nil, err
	}
	return key, func() { cancel(); release() }, nil
}

func readHello(socket *webSocket) (hello Request, err error) {
	var message bytes.Buffer
	socket.allow(helloTime)
	for got := false; err == nil && !got; {
		got, err = socket.read(&message)
	}
	if err == nil {
		err = dispatch.Decode(message.Bytes(), &hello)
	}
	if err == nil && hello.Type != "hello" && hello.Type != "" {
		err = game.Refuse(dispatch.BadRequest, `the first message must be {"type": "hello", "token": …}`)
	}
	return hello, err
}

func (s *server) respond(ctx context.Context, to channel, id string, key table.Key, data []byte) Reply {
	var request Request
	err := dispatch.Decode(data, &request)
	switch {
	case err != nil:
	case request.Type == "ping":
		return Reply{Type: "pong", Ref: request.Ref}
	case request.Type == "action":
		err = to.act(ctx, id, key, table.Answer{Prompt: request.Prompt, Action: request.Action})
	default:
		err = game.Refuse(dispatch.BadRequest, `a message's type is "action" or "ping", not %.40q`, request.Type)
	}
	if err != nil {
		return Reply{Type: "error", Ref: request.Ref, Error: s.problemOf(err)}
	}
	return Reply{Type: "ack", Ref: request.Ref}
}

func encodeReply(reply Reply) []byte {
	return patch.AppendJSON(make([]byte, 0, 32), &reply)
}
