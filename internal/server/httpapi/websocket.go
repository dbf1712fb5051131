package httpapi

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"
	"golang.org/x/time/rate"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/dispatch"
)

const (
	// A socket that is silent for quietTime is pinged, and closed if it is silent as long again.
	// That is how the others learn that a phone has gone to sleep.
	quietTime = 15 * time.Second
	// partingTime is how long a client has to read why its socket ends.
	partingTime = 5 * time.Second
	// usualMessage fits an action.
	usualMessage = 128
)

// errGone ends a socket that can be told nothing more.
var errGone = errors.New("the socket is gone")

// badFrame ends a socket with the status that RFC 6455 gives its fault.
type badFrame struct {
	error
	status ws.StatusCode
}

func (b badFrame) Unwrap() error { return b.error }

// webSocket is a connection's frames, and a runner.Subscriber. Only one goroutine may read at a time.
type webSocket struct {
	server *server
	out    outbox
	in     *bufio.Reader
	frames wsutil.Reader
	rate   *rate.Limiter
}

// upgrade has replied already if it fails.
func (s *server) upgrade(w http.ResponseWriter, r *http.Request) (*webSocket, error) {
	conn, buffered, _, err := ws.UpgradeHTTP(r, w)
	if err != nil {
		if conn != nil {
			_ = conn.Close()
		}
		return nil, err
	}
	socket := &webSocket{server: s, out: outbox{conn: conn, workers: &s.workers}, in: buffered.Reader, rate: s.Limits.Messages.limiter()}
	if socket.in.Buffered() == 0 {
		// An HTTP connection's buffers would be most of a socket's memory.
		socket.in = bufio.NewReaderSize(conn, usualMessage)
	}
	socket.frames = wsutil.Reader{
		Source: socket.in, State: ws.StateServerSide, CheckUTF8: true, MaxMessageSize: dispatch.MaxBody,
		OnContinuation: func(ws.Header, io.Reader) error { return socket.charge() },
		OnIntermediate: func(header ws.Header, payload io.Reader) error {
			return cmp.Or(socket.charge(), socket.control(header, payload))
		},
	}
	return socket, nil
}

// charge counts a frame, and refuses one too many.
func (w *webSocket) charge() error {
	if !w.rate.Allow() {
		return w.server.Limits.Messages.refusal("messages on one socket")
	}
	return nil
}

// allow gives the client so long from now to send something.
func (w *webSocket) allow(limit time.Duration) { _ = w.out.conn.SetReadDeadline(time.Now().Add(limit)) }

// await returns when there is something to read. It needs only a small stack.
func (w *webSocket) await() error {
	_, err := w.in.Peek(1)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		w.allow(quietTime)
		w.out.queue(false, func(to *bytes.Buffer) { to.Write(ws.CompiledPing) })
		_, err = w.in.Peek(1)
	}
	if err != nil {
		return errGone
	}
	w.allow(quietTime)
	return nil
}

// read adds one message to a buffer, or answers one control frame and reports that it got none.
func (w *webSocket) read(message *bytes.Buffer) (got bool, err error) {
	header, err := w.frames.NextFrame()
	if err == nil {
		err = w.charge()
	}
	if err == nil && header.OpCode.IsControl() {
		err = w.control(header, &w.frames)
	} else if err == nil {
		_, err = message.ReadFrom(&w.frames)
	}
	_, broken := errors.AsType[ws.ProtocolError](err)
	_, refused := errors.AsType[*game.Refusal](err)
	switch {
	case refused:
		return false, err
	case errors.Is(err, wsutil.ErrMessageTooLarge):
		return false, badFrame{dispatch.ErrTooLarge, ws.StatusMessageTooBig}
	case errors.Is(err, wsutil.ErrInvalidUTF8):
		return false, badFrame{game.Refuse(dispatch.BadRequest, "a text message must be UTF-8"), ws.StatusInvalidFramePayloadData}
	case broken:
		return false, badFrame{game.Refuse(dispatch.BadRequest, "the frame breaks the WebSocket protocol: %v", err), ws.StatusProtocolError}
	case err != nil:
		return false, errGone
	}
	return !header.OpCode.IsControl(), nil
}

func (w *webSocket) control(header ws.Header, payload io.Reader) error {
	// Gathered first, so that no update comes in the middle of it.
	var answer bytes.Buffer
	err := wsutil.ControlFrameHandler(&answer, ws.StateServerSide)(header, payload)
	if answer.Len() > 0 {
		w.out.queue(header.OpCode == ws.OpClose, func(to *bytes.Buffer) { to.Write(answer.Bytes()) })
	}
	return err
}

func (w *webSocket) Send(message []byte) {
	w.out.queue(false, func(to *bytes.Buffer) { appendFrame(to, ws.NewTextFrame(message)) })
}

// appendFrame is ws.WriteFrame without its allocation for the header.
func appendFrame(to *bytes.Buffer, frame ws.Frame) {
	to.Grow(ws.MaxHeaderSize + len(frame.Payload))
	// A buffer takes every write.
	_ = ws.WriteHeaderBuffer(to, frame.Header, to.AvailableBuffer())
	to.Write(frame.Payload)
}

func (w *webSocket) Drop(why error) {
	status := ws.StatusNormalClosure
	if bad, ok := errors.AsType[badFrame](why); ok {
		status = bad.status
	}
	w.Send(encodeReply(Reply{Type: "error", Error: w.server.problemOf(why)}))
	w.out.queue(true, func(to *bytes.Buffer) { appendFrame(to, ws.NewCloseFrame(ws.NewCloseFrameBody(status, ""))) })
	time.AfterFunc(partingTime, func() { _ = w.out.conn.Close() })
}

// end closes a socket that is no longer read.
func (w *webSocket) end(why error) {
	defer w.out.close()
	if errors.Is(why, errGone) {
		return
	}
	w.Drop(why)
	// Closing with input unread could destroy the reason before the client has read it.
	_, _ = io.Copy(io.Discard, w.in)
}
