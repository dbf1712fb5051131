package httpapi

import (
	"bytes"
	"strings"
	"testing"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"

	"github.com/parlor/parlor/internal/dispatch"
)

func TestASocketClosesWithTheStatusOfItsFault(t *testing.T) {
	r := start(t)
	path, _ := r.seat(twoPeople)
	masked := func(op ws.OpCode, final bool, payload string) ws.Frame {
		return ws.MaskFrame(ws.NewFrame(op, final, []byte(payload)))
	}
	half := strings.Repeat(" ", dispatch.MaxBody/2+1)
	for name, c := range map[string]struct {
		frames []ws.Frame
		want   ws.StatusCode
	}{
		"a close":                   {[]ws.Frame{masked(ws.OpClose, true, string(ws.NewCloseFrameBody(ws.StatusGoingAway, "")))}, ws.StatusGoingAway},
		"a close with no such code": {[]ws.Frame{masked(ws.OpClose, true, "\x00\x07")}, ws.StatusProtocolError},
		"bad UTF-8":                 {[]ws.Frame{masked(ws.OpText, true, "\"\xff\"")}, ws.StatusInvalidFramePayloadData},
		"half a character":          {[]ws.Frame{masked(ws.OpText, true, "麻"[:2])}, ws.StatusInvalidFramePayloadData},
		"too long":                  {[]ws.Frame{masked(ws.OpText, true, half+half)}, ws.StatusMessageTooBig},
		"too long together":         {[]ws.Frame{masked(ws.OpText, false, half), masked(ws.OpContinuation, true, half)}, ws.StatusMessageTooBig},
		"no mask":                   {[]ws.Frame{ws.NewTextFrame([]byte(`{}`))}, ws.StatusProtocolError},
		"an unknown opcode":         {[]ws.Frame{masked(3, true, "")}, ws.StatusProtocolError},
		"a stray continuation":      {[]ws.Frame{masked(ws.OpContinuation, true, "")}, ws.StatusProtocolError},
	} {
		for _, first := range [][]ws.Frame{nil, {masked(ws.OpText, true, hello(""))}} {
			conn, _, _, err := ws.Dial(t.Context(), "ws"+strings.TrimPrefix(r.URL, "http")+path+"/socket")
			if err != nil {
				t.Fatal(err)
			}
			var sent bytes.Buffer
			for _, frame := range append(first, c.frames...) {
				_ = ws.WriteFrame(&sent, frame)
			}
			_, err = conn.Write(sent.Bytes())
			got := []wsutil.Message{{}}
			for err == nil && got[len(got)-1].OpCode != ws.OpClose {
				got, err = wsutil.ReadServerMessage(conn, got)
			}
			if status, _ := ws.ParseCloseFrameData(got[len(got)-1].Payload); err != nil || status != c.want {
				t.Errorf("%s: closed with %d (%v), want %d", name, status, err, c.want)
			}
			_ = conn.Close()
		}
	}
}

func TestEveryFrameCountsAgainstASocketsRate(t *testing.T) {
	r := startWith(t, Config{Limits: Limits{Messages: twice}})
	path, _ := r.seat(twoPeople)
	begun := ws.NewFrame(ws.OpText, false, nil)
	for _, frames := range [][2]ws.Frame{{ws.NewPongFrame(nil), ws.NewPongFrame(nil)}, {begun, ws.NewPongFrame(nil)}, {begun, ws.NewFrame(ws.OpContinuation, false, nil)}} {
		conn, _, _, err := ws.Dial(t.Context(), "ws"+strings.TrimPrefix(r.URL, "http")+path+"/socket")
		for i := 0; err == nil && i < 3; i++ {
			err = ws.WriteFrame(conn, ws.MaskFrame(frames[min(i, 1)]))
		}
		if err != nil {
			t.Fatal(err)
		}
		if got, err := wsutil.ReadServerText(conn); !bytes.Contains(got, []byte(tooFast)) {
			t.Errorf("got %s, %v", got, err)
		}
		_ = conn.Close()
	}
}
