package httpapi

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/table"
)

// helloTime is how long a new socket has to send its first message.
const helloTime = 10 * time.Second

func (s *server) socket(w http.ResponseWriter, r *http.Request) error {
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		return game.Refuse(badRequest, "this route is a WebSocket")
	}
	release, err := s.guard.socket(s.clientOf(r))
	if err != nil {
		return err
	}
	out := &outbox{server: s}
	// Every API route has checked the origin already, knowing the public address too.
	if out.conn, err = websocket.Accept(piper{w, &out.pipe}, r, &websocket.AcceptOptions{InsecureSkipVerify: true}); err != nil {
		// Accept has replied.
		release()
		return nil
	}
	// readMessage keeps the limit, so that the refusal can name it.
	out.conn.SetReadLimit(-1)
	// A copy, so that the request can be freed.
	id := strings.Clone(r.PathValue("id"))
	go func() {
		defer release()
		out.Drop(s.converse(id, out))
	}()
	return nil
}

// converse reads a socket until it ends, and returns why.
func (s *server) converse(id string, out *outbox) (err error) {
	var key table.Key
	var leave func()
	if s.crew.do(func() { key, leave, err = s.admit(id, out) }); err != nil {
		return err
	}
	defer leave()
	beat := newHeartbeat(out.conn)
	defer beat.stop()
	allow := s.guard.messages()
	for {
		data, err := readMessage(context.Background(), out.conn)
		if err == nil {
			err = allow()
		}
		if err != nil {
			return err
		}
		beat.heard()
		s.crew.do(func() {
			// The update and the acknowledgement leave together.
			out.pipe.hold()
			defer out.pipe.release()
			out.Send(encodeReply(s.respond(id, key, data)))
		})
	}
}

// admit reads a socket's hello, and subscribes it.
func (s *server) admit(id string, out *outbox) (key table.Key, leave func(), err error) {
	if key, err = readHello(out.conn); err != nil {
		return key, nil, err
	}
	release, err := s.guard.viewer(id, key)
	if err != nil {
		return key, nil, err
	}
	cancel, err := s.Tables.Subscribe(id, key, out)
	if err != nil {
		release()
		return key, nil, err
	}
	return key, func() { cancel(); release() }, nil
}

func readHello(conn *websocket.Conn) (table.Key, error) {
	ctx, cancel := context.WithTimeout(context.Background(), helloTime)
	defer cancel()
	data, err := readMessage(ctx, conn)
	if err != nil {
		return table.Nobody, err
	}
	var hello Request
	if err := decode(data, &hello); err != nil {
		return table.Nobody, err
	}
	if hello.Type != "hello" && hello.Type != "" {
		return table.Nobody, game.Refuse(badRequest, `the first message must be {"type": "hello", "token": …}`)
	}
	return table.KeyOf(hello.Token), nil
}

func readMessage(ctx context.Context, conn *websocket.Conn) ([]byte, error) {
	_, reader, err := conn.Reader(ctx)
	if err != nil {
		return nil, errGone
	}
	data, err := io.ReadAll(io.LimitReader(reader, maxBody+1))
	switch {
	case err != nil:
		return nil, errGone
	case len(data) > maxBody:
		return nil, errTooLarge
	}
	return data, nil
}

func (s *server) respond(id string, key table.Key, data []byte) Reply {
	var request Request
	err := decode(data, &request)
	switch {
	case err != nil:
	case request.Type == "ping":
		return Reply{Type: "pong", Ref: request.Ref}
	case request.Type == "action":
		_, err = s.Tables.Give(id, key, table.Answering(table.Answer{Prompt: request.Prompt, Action: request.Action}))
	default:
		err = game.Refuse(badRequest, `a message's type is "action" or "ping", not %.40q`, request.Type)
	}
	if err != nil {
		return Reply{Type: "error", Ref: request.Ref, Error: s.problemOf(err)}
	}
	return Reply{Type: "ack", Ref: request.Ref}
}

func encodeReply(reply Reply) []byte {
	// Strings and numbers always marshal.
	data, _ := json.Marshal(reply)
	return data
}
