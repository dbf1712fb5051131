package httpapi

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"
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

// webSocket is a connection's frames, and a host.Subscriber. Only one goroutine may read at a time.
type webSocket struct {
	server *server
	out    pipe
	in     *bufio.Reader
	frames wsutil.Reader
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
	socket := &webSocket{server: s, out: pipe{conn: conn, tryWrite: writerAtOnce(conn)}, in: buffered.Reader}
	if socket.in.Buffered() == 0 {
		// An HTTP connection's buffers would be most of a socket's memory.
		socket.in = bufio.NewReaderSize(conn, usualMessage)
	}
	socket.frames = wsutil.Reader{Source: socket.in, State: ws.StateServerSide, MaxMessageSize: maxBody, OnIntermediate: socket.control}
	return socket, nil
}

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

// read takes one message, or answers one control frame and returns nil.
func (w *webSocket) read() (message []byte, err error) {
	header, err := w.frames.NextFrame()
	if err == nil && header.OpCode.IsControl() {
		err = w.control(header, &w.frames)
	} else if err == nil {
		message, err = io.ReadAll(&w.frames)
	}
	switch {
	case errors.Is(err, wsutil.ErrMessageTooLarge):
		return nil, errTooLarge
	case err != nil:
		return nil, errGone
	}
	return message, nil
}

func (w *webSocket) control(header ws.Header, payload io.Reader) error {
	// Gathered first, so that no update comes in the middle of it.
	var answer bytes.Buffer
	err := wsutil.ControlFrameHandler(&answer, ws.StateServerSide)(header, payload)
	w.out.queue(header.OpCode == ws.OpClose, func(to *bytes.Buffer) { to.Write(answer.Bytes()) })
	return err
}

func (w *webSocket) Send(message []byte) {
	w.out.queue(false, func(to *bytes.Buffer) { _ = ws.WriteFrame(to, ws.NewTextFrame(message)) })
}

func (w *webSocket) Drop(why error) {
	w.Send(encodeReply(Reply{Type: "error", Error: w.server.problemOf(why)}))
	w.out.queue(true, func(to *bytes.Buffer) { to.Write(ws.CompiledCloseNormalClosure) })
	time.AfterFunc(partingTime, func() { _ = w.out.conn.Close() })
}

// end closes a socket that is no longer read.
func (w *webSocket) end(why error) {
	defer w.out.conn.Close()
	if errors.Is(why, errGone) {
		return
	}
	w.Drop(why)
	// Closing with input unread could destroy the reason before the client has read it.
	_, _ = io.Copy(io.Discard, w.in)
}
