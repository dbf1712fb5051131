package main

import (
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/parlortest"
	"github.com/parlor/parlor/internal/table"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func serving(t *testing.T, data string, flags ...string) *parlortest.Server {
	t.Helper()
	return parlortest.Serve(t, parlortest.Build(t), data, flags...)
}

// player is a person at a table of the real program.
type player struct {
	table.Joined
	id string
}

const playerName = "Wilhelmina"

var fourPeople = slices.Repeat([]string{table.Human}, 4)

// sitDown starts a Yixing match that is too long to finish.
func sitDown(t *testing.T, server *parlortest.Server, seats []string) []player {
	t.Helper()
	return sitDownFor(t, server, seats, 200)
}

func sitDownFor(t *testing.T, server *parlortest.Server, seats []string, hands int) (players []player) {
	t.Helper()
	var created struct{ ID string }
	setup := table.Setup{Game: "yixing", Seats: seats, Pace: table.PaceInstant, Options: game.Options{"hands": hands}}
	must(t, server.Call("POST /api/tables", "", setup, &created))
	for _, seat := range seats {
		if p := (player{id: created.ID}); seat == table.Human {
			must(t, p.call(server, "POST /join", table.Naming{Name: playerName}, &p.Joined))
			players = append(players, p)
		}
	}
	return players
}

// call takes a route under the player's table, such as "POST /join".
func (p player) call(server *parlortest.Server, route string, body, reply any) error {
	method, path, _ := strings.Cut(route, " ")
	return server.Call(method+" /api/tables/"+p.id+path, p.Token, body, reply)
}

func (p player) see(t *testing.T, server *parlortest.Server) (seen table.Snapshot) {
	t.Helper()
	must(t, p.call(server, "GET", nil, &seen))
	return seen
}

func (p player) answer(server *parlortest.Server, answer table.Answer) error {
	return p.call(server, "POST /actions", answer, nil)
}

// nextMove finds a player who is asked, and a legal answer.
func nextMove(t *testing.T, server *parlortest.Server, players []player) (player, table.Answer) {
	t.Helper()
	for _, p := range players {
		if prompt := p.see(t, server).Prompt; prompt != nil {
			return p, table.Answer{Prompt: prompt.ID, Action: prompt.Legal[0]}
		}
	}
	t.Fatal("nobody is asked")
	return player{}, table.Answer{}
}

func playMoves(t *testing.T, server *parlortest.Server, players []player, moves int) {
	t.Helper()
	for range moves {
		p, answer := nextMove(t, server, players)
		must(t, p.answer(server, answer))
	}
}

func wantRefusal(t *testing.T, err error, status int, words string) {
	t.Helper()
	if refused, ok := errors.AsType[*parlortest.Refused](err); !ok || refused.Status != status || !strings.Contains(refused.Body, words) {
		t.Fatalf("got %v, want %d with %q", err, status, words)
	}
}

func fetch(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(t, err)
	return string(body)
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}
