package httpapi

import (
	"bytes"
	"strings"
	"testing"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"

	"github.com/parlor/parlor/internal/dispatch"
)

func TestASocketSendsASnapshotAndThenWhatChanged(t *testing.T) {
	r := start(t)
	path, tokens := r.seat(twoPeople)
	player := r.dial(path, hello(tokens[0]))
	if got, want := player.next("snapshot").Get("table").Raw, r.want(200, "GET "+path, tokens[0], "").Raw; got != strings.TrimSpace(want) {
		t.Errorf("the socket's snapshot is\n%s\nand the route's\n%s", got, want)
	}
	spectator := r.dial(path, `{}`)
	if cards := spectator.next("snapshot").Get("table.view.cards").Raw; cards != "[0,0,0,0,0,0,0,0]" {
		t.Errorf("a spectator sees the cards %s", cards)
	}

	if count := player.next("update").Get(`patch.#(path=="/spectators").value`).Int(); count != 1 {
		t.Errorf("the player hears of %d spectators", count)
	}
	player.send(`{"type":"action","ref":7,"prompt":1,"action":"bid"}`)
	player.next("update")
	if ref := player.next("ack").Get("ref").Int(); ref != 7 {
		t.Errorf("the ack is for %d", ref)
	}
	r.want(200, "POST "+path+"/actions", tokens[1], `{"prompt":1,"action":"pass"}`)
	if update := spectator.next("update"); update.Get("seq").Int() != 2 || update.Get("events").Raw != `[{"kind":"opened"}]` {
		t.Errorf("the spectator's first update is %s", update.Raw)
	}
}

func TestABadMessageIsRefusedAndTheSocketStays(t *testing.T) {
	r := start(t)
	path, tokens := r.seat(twoPeople)
	player := r.dial(path, hello(tokens[0]))
	player.next("snapshot")
	for message, code := range map[string]string{
		`{"type":`:         "bad_request",
		`{"type":"dance"}`: "bad_request",
		`{"type":"action","prompt":1,"action":"fight"}`: "illegal_action",
	} {
		if player.send(message); player.next("error").Get("error.code").Str != code {
			t.Errorf("%s was not refused as %s", message, code)
		}
	}
	player.send(`{"type":"ping"}`)
	player.next("pong")
	player.send(strings.Repeat(" ", dispatch.MaxBody+1))
	player.ends("too_large")
}

func TestABadHelloEndsTheSocket(t *testing.T) {
	r := start(t)
	path, _ := r.seat(twoPeople)
	r.dial(path, hello("guess")).ends("bad_token")
	r.dial(path, `{"type":"ping"}`).ends("bad_request")
	r.dial("/api/tables/nowhere", hello("")).ends("no_table")
}

func TestASocketTakesFragmentsAndPings(t *testing.T) {
	r := start(t)
	path, _ := r.seat(twoPeople)
	conn, _, _, err := ws.Dial(t.Context(), "ws"+strings.TrimPrefix(r.URL, "http")+path+"/socket")
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	for _, frame := range []ws.Frame{
		ws.NewPingFrame([]byte("before")),
		ws.NewFrame(ws.OpText, false, []byte(`{"type":`)),
		ws.NewPingFrame([]byte("between")),
		ws.NewFrame(ws.OpContinuation, true, []byte(`"hello"}`)),
		ws.NewCloseFrame(ws.NewCloseFrameBody(ws.StatusGoingAway, "")),
	} {
		if err := ws.WriteFrame(conn, ws.MaskFrame(frame)); err != nil {
			t.Fatal(err)
		}
	}
	for _, want := range []ws.Frame{
		ws.NewPongFrame([]byte("before")), ws.NewPongFrame([]byte("between")),
		ws.NewTextFrame([]byte(`{"type":"snapshot"`)), ws.NewCloseFrame(ws.NewCloseFrameBody(ws.StatusGoingAway, "")),
	} {
		got, err := wsutil.ReadServerMessage(conn, nil)
		if err != nil || got[0].OpCode != want.Header.OpCode || !bytes.HasPrefix(got[0].Payload, want.Payload) {
			t.Fatalf("got %.40q (%v), want %q", got, err, want.Payload)
		}
	}
}
