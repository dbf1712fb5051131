package main

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/coder/websocket"
	"github.com/tidwall/gjson"
)

// fullHand is how many tiles a stand-in's seat may discard from.
const fullHand = 14

func peer(folder, name string, seat func(string, *table) (players, error)) system {
	return system{name: name, seat: seat, command: func(ctx context.Context, _ string) *exec.Cmd {
		cmd := exec.CommandContext(ctx, "node", filepath.Join(folder, name+".js"))
		cmd.Env = append(os.Environ(), "NODE_ENV=production")
		return cmd
	}}
}

// rotation follows a stand-in's game, where the seats discard in order.
type rotation struct {
	table *table
	sent  int
	// states counts those that each seat has heard: the first, and one for each accepted action.
	states [seats]int
}

func (r *rotation) ready() bool {
	return !slices.ContainsFunc(r.states[:], func(heard int) bool { return heard <= r.sent })
}

// heardState fails on a state that no action caused, which would be taken for the next one's result.
func (r *rotation) heardState(seat int) error {
	if r.states[seat]++; r.states[seat] > r.sent+1 {
		return fmt.Errorf("seat %d heard more states than there were actions", seat)
	}
	return nil
}

func colyseus(folder string) system { return peer(folder, "colyseus", seatColyseus) }

// The first byte of a Colyseus message.
const (
	colyseusJoin  = 10
	colyseusData  = 13
	colyseusState = 14
	colyseusPatch = 15
)

type colyseusPlayers struct{ rotation }

func seatColyseus(url string, t *table) (players, error) {
	method := "create/tiles"
	for range seats {
		var seat struct{ ProcessID, RoomID, SessionID string }
		if err := post(url+"/matchmake/"+method, struct{}{}, &seat); err != nil {
			return nil, err
		}
		if err := t.dial(fmt.Sprintf("%s/%s/%s?sessionId=%s", url, seat.ProcessID, seat.RoomID, seat.SessionID)); err != nil {
			return nil, err
		}
		// This reply comes once the room has seated the client, so the seats are in this order.
		if _, joined, err := t.conns[len(t.conns)-1].Read(context.Background()); err != nil {
			return nil, err
		} else if joined[0] != colyseusJoin {
			return nil, fmt.Errorf("a join was answered with %q", joined)
		}
		method = "joinById/" + seat.RoomID
	}
	for seat := range seats {
		if err := t.send(seat, websocket.MessageBinary, []byte{colyseusJoin}); err != nil {
			return nil, err
		}
	}
	return &colyseusPlayers{rotation{table: t}}, nil
}

func (p *colyseusPlayers) hear(seat int, message []byte) error {
	if message[0] != colyseusState && message[0] != colyseusPatch {
		return fmt.Errorf("seat %d heard %q", seat, message)
	}
	return p.heardState(seat)
}

func (p *colyseusPlayers) act() error {
	seat := p.sent % seats
	p.sent++
	// The type and the index are in MessagePack.
	message := append([]byte{colyseusData}, "\xa7discard"...)
	return p.table.send(seat, websocket.MessageBinary, append(message, byte(rand.N(fullHand))))
}

func boardgameIO(folder string) system { return peer(folder, "boardgameio", seatBoardgameIO) }

// boardgamePlayers speaks Socket.IO, in the game's namespace.
type boardgamePlayers struct {
	rotation
	MatchID string
	joined  [seats]struct{ PlayerCredentials string }
}

func seatBoardgameIO(url string, t *table) (players, error) {
	p := &boardgamePlayers{rotation: rotation{table: t}}
	if err := post(url+"/games/tiles/create", map[string]int{"numPlayers": seats}, p); err != nil {
		return nil, err
	}
	for seat := range seats {
		joining := map[string]string{"playerID": fmt.Sprint(seat), "playerName": fmt.Sprint("Player ", seat)}
		if err := post(url+"/games/tiles/"+p.MatchID+"/join", joining, &p.joined[seat]); err != nil {
			return nil, err
		}
		if err := t.dial(url + "/socket.io/?EIO=4&transport=websocket"); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *boardgamePlayers) hear(seat int, message []byte) error {
	const opened, ping = '0', '2'
	begins := func(prefix string) bool { return bytes.HasPrefix(message, []byte(prefix)) }
	switch {
	case message[0] == opened:
		return p.table.sendText(seat, "40/tiles,")
	case message[0] == ping:
		return p.table.sendText(seat, "3")
	case begins("40/tiles,"):
		return p.table.sendText(seat, `42/tiles,["sync",%q,"%d",%q,%d]`, p.MatchID, seat, p.joined[seat].PlayerCredentials, seats)
	case begins(`42/tiles,["matchData"`):
		return nil
	case begins(`42/tiles,["sync"`):
		return p.heardState(seat)
	// A refused move leaves the state's number as it was.
	case begins(`42/tiles,["update"`) && gjson.GetBytes(message[len("42/tiles,"):], "2._stateID").Int() == int64(p.sent):
		return p.heardState(seat)
	}
	return fmt.Errorf("seat %d heard %.300s", seat, message)
}

func (p *boardgamePlayers) act() error {
	state, seat := p.sent, p.sent%seats
	p.sent++
	return p.table.sendText(seat,
		`42/tiles,["update",{"type":"MAKE_MOVE","payload":{"type":"discard","args":[%d],"playerID":"%d","credentials":%q}},%d,%q,"%[2]d"]`,
		rand.N(fullHand), seat, p.joined[seat].PlayerCredentials, state, p.MatchID)
}
