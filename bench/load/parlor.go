package main

import (
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/dispatch"
	api "github.com/parlor/parlor/internal/table"
)

// longestMatch is the most hands that Yixing allows.
const longestMatch = 200

// pingAfter is how long the page lets its socket stay silent. It sends its moves there too.
const pingAfter = 3 * time.Second

func parlor(program string, flags ...string) system {
	return system{
		name: "parlor",
		command: func(ctx context.Context, data string) *exec.Cmd {
			serve := []string{"serve", "--json", "--no-rate-limit", "--addr", "127.0.0.1:0", "--data", data}
			return exec.CommandContext(ctx, program, append(serve, flags...)...)
		},
		seat: seatParlor,
	}
}

func seatParlor(url string, t *table) (players, error) {
	return sitDown(url, t, slices.Repeat([]string{api.Human}, seats)...)
}

// createYixing returns the new table's URL.
func createYixing(url string, occupants ...string) (string, error) {
	var created dispatch.Created
	setup := api.Setup{Game: "yixing", Seats: occupants, Pace: api.PaceInstant, Options: game.Options{"hands": longestMatch}}
	err := post(url+"/api/tables", setup, &created)
	return url + "/api/tables/" + created.ID, err
}

// sitDown makes a table, and connects its people, who come first.
func sitDown(url string, t *table, occupants ...string) (*parlorPlayers, error) {
	url, err := createYixing(url, occupants...)
	p := &parlorPlayers{table: t}
	var joined [seats]api.Joined
	for seat := 0; err == nil && seat < seats && occupants[seat] == api.Human; seat++ {
		err = post(url+"/join", api.Joining{Name: fmt.Sprint("Player ", seat)}, &joined[seat])
		p.seats = append(p.seats, parlorSeat{})
	}
	for seat := 0; err == nil && seat < len(p.seats); seat++ {
		if err = t.dial(url + "/socket"); err == nil {
			err = t.sendText(seat, `{"type":"hello","token":%q}`, joined[seat].Token)
		}
	}
	for seat := 0; err == nil && seat < len(p.seats); seat++ {
		// A ping that fails has met a closed socket, which the reader reports.
		p.seats[seat].quiet = time.AfterFunc(pingAfter, func() { _ = t.sendText(seat, `{"type":"ping"}`) })
	}
	return p, err
}

type parlorPlayers struct {
	table   *table
	seats   []parlorSeat
	unacked bool
	// continues counts the answers between hands.
	continues int
}

// parlorSeat keeps only the prompt of its snapshot.
type parlorSeat struct {
	greeted bool
	quiet   *time.Timer
	// prompt is 0 for none.
	prompt, answered int64
	legal            []string
	// events counts those that every seat is told, so seats with equal counts have seen the same play.
	events int
}

func (p *parlorPlayers) hear(seat int, data []byte) error {
	s, message := &p.seats[seat], gjson.Parse(string(data))
	s.quiet.Reset(pingAfter)
	switch message.Get("type").Str {
	case "pong":
	case "ack":
		p.unacked = false
	case "snapshot":
		s.greeted = true
		s.change("", message.Get("table"))
	case "update":
		message.Get("patch").ForEach(func(_, change gjson.Result) bool {
			if path := change.Get("path").Str; path == "" || strings.HasPrefix(path, "/prompt") {
				s.change(path, change.Get("value"))
			}
			return true
		})
		message.Get("events").ForEach(func(_, event gjson.Result) bool {
			if event.Get("kind").Str != "no_win" {
				s.events++
			}
			return true
		})
	default:
		return fmt.Errorf("seat %d heard %s", seat, data)
	}
	return nil
}

func (s *parlorSeat) change(path string, value gjson.Result) {
	switch path {
	case "":
		s.change("/prompt", value.Get("prompt"))
	case "/prompt":
		s.change("/prompt/id", value.Get("id"))
		s.change("/prompt/legal", value.Get("legal"))
	case "/prompt/id":
		s.prompt = value.Int()
	case "/prompt/legal":
		s.legal = s.legal[:0]
		for _, action := range value.Array() {
			s.legal = append(s.legal, action.Str)
		}
	case "/prompt/legal/-":
		s.legal = append(s.legal, value.Str)
	default:
		if i, err := strconv.Atoi(strings.TrimPrefix(path, "/prompt/legal/")); err == nil {
			s.legal[i] = value.Str
		}
	}
}

// asked is a seat with a prompt to answer, or -1.
func (p *parlorPlayers) asked() int {
	return slices.IndexFunc(p.seats, func(s parlorSeat) bool { return s.prompt > s.answered })
}

func (p *parlorPlayers) ready() bool {
	// A seat that has answered still holds its prompt until its own update comes.
	behind := func(s parlorSeat) bool {
		return !s.greeted || s.events != p.seats[0].events || s.prompt != 0 && s.prompt == s.answered
	}
	return !p.unacked && p.asked() >= 0 && !slices.ContainsFunc(p.seats, behind)
}

func (p *parlorPlayers) act() error {
	seat := p.asked()
	s := &p.seats[seat]
	action := choose(s.legal)
	if action == api.Continue {
		p.continues++
	}
	p.unacked, s.answered = true, s.prompt
	return p.table.sendText(seat, `{"type":"action","ref":%d,"prompt":%[1]d,"action":%q}`, s.prompt, action)
}

// choose wins or claims whenever it can, and otherwise discards the kind with the fewest neighbours.
func choose(legal []string) string {
	for _, verb := range [...]string{"win", "kong", "pung", "chow"} {
		if i := slices.IndexFunc(legal, func(action string) bool { return strings.HasPrefix(action, verb) }); i >= 0 {
			return legal[i]
		}
	}
	best, fewest := legal[0], len(legal)
	for _, action := range legal {
		if tile, ok := strings.CutPrefix(action, "discard "); ok {
			if n := neighbours(tile, legal); n < fewest {
				best, fewest = action, n
			}
		}
	}
	return best
}

func neighbours(tile string, discards []string) (count int) {
	for _, action := range discards {
		other := action[len(action)-len(tile):]
		if gap := int(other[0]) - int(tile[0]); tile[1] != 'z' && other[1] == tile[1] && gap != 0 && max(gap, -gap) <= 2 {
			count++
		}
	}
	return count
}
