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
	// Every API route has checked the origin already, knowing the public address too.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		// Accept has replied.
		release()
		return nil
	}
	// readMessage keeps the limit, so that the refusal can name it.
	conn.SetReadLimit(-1)
	id := r.PathValue("id")
	// Returning frees the request and the large stack that served it.
	go func() {
		defer release()
		out := newOutbox(conn, s.problemOf)
		out.Drop(s.converse(id, conn, out))
	}()
	return nil
}

// converse reads a socket until it ends, and returns why.
func (s *server) converse(id string, conn *websocket.Conn, out *outbox) error {
	key, err := readHello(conn)
	if err != nil {
		return err
	}
	release, err := s.guard.viewer(id, key)
	if err != nil {
		return err
	}
	defer release()
	cancel, err := s.Tables.Subscribe(id, key, out)
	if err != nil {
		return err
	}
	defer cancel()
	beat := newHeartbeat(conn)
	defer beat.stop()
	allow := s.guard.messages()
	for {
		data, err := readMessage(context.Background(), conn)
		if err == nil {
			err = allow()
		}
		if err != nil {
			return err
		}
		beat.heard()
		out.Send(encodeReply(s.respond(id, key, data)))
	}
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
