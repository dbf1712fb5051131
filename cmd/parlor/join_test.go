package main

import (
	"encoding/json"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/guest"
	"github.com/parlor/parlor/internal/parlortest"
	"github.com/parlor/parlor/internal/table"
)

// openOutliar opens a table for one short game, and gives its invitation.
func openOutliar(t *testing.T, server *parlortest.Server, seats ...string) (id, link string) {
	t.Helper()
	var created struct{ ID string }
	setup := table.Setup{Game: "outliar", Seats: seats, Pace: table.PaceInstant, Options: game.Options{"games": 1}}
	must(t, server.Call("POST /api/tables", "", setup, &created))
	return created.ID, server.URL + "/#/t/" + created.ID
}

func TestJoinsExitCodes(t *testing.T) {
	t.Parallel()
	server := serving(t, t.TempDir())
	_, link := openOutliar(t, server, table.Human, "easy", "easy", "easy")
	wantAll(t, runProgram(t, exitCalledWrong, "join", link, "--bot", "genius"), `no bot "genius"`)
	wantAll(t, runProgram(t, exitCalledWrong, "join", link, "--bot", "easy", "--name", strings.Repeat("A", 33)), "at most 32 characters")
	wantAll(t, runProgram(t, exitCalledWrong, "join", link, "--bot", "easy", "--matches", "-1"), "--matches must be")
	wantAll(t, runProgram(t, exitFailed, "join", server.URL+"/#/t/"+strings.Repeat("a", 26), "--bot", "easy"), "no such table")
	// With no person there, nobody could ask for a rematch.
	wantAll(t, runProgram(t, 0, "join", link, "--bot", "easy", "--matches", "0"), "The match is over. Seat 1 has")
	wantAll(t, runProgram(t, exitFailed, "join", link, "--bot", "easy"), "all 4 seats are taken")
}

func TestAJoinedBotStaysForRematches(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("the example bot needs Python 3")
	}
	server := serving(t, t.TempDir(), "--no-rate-limit")
	id, link := openOutliar(t, server, table.Human, table.Human, "easy", "easy")
	host := player{id: id}
	must(t, host.call(server, "POST /join", table.Naming{Name: playerName}, &host.Joined))
	bot := exec.CommandContext(t.Context(), parlortest.Build(t), "join", link, "--json", "--matches", "0", "--bot", "exec:python3 ../../examples/bot.py", "--timeout", "1m")
	bot.Stderr = t.Output()
	out, err := bot.StdoutPipe()
	must(t, err)
	must(t, bot.Start())
	ends := json.NewDecoder(out)
	wantEnd := func(seat int, scored bool) {
		t.Helper()
		var end guest.End
		must(t, ends.Decode(&end))
		if seen := host.see(t, server); end.Seat != seat || scored != slices.Equal(end.Scores, seen.Scores) || seen.Seats[seat].Left {
			t.Fatalf("the bot printed %+v at a table with %v and %+v", end, seen.Scores, seen.Seats)
		}
	}
	await := func(what func(table.Snapshot) bool) {
		for !what(host.see(t, server)) {
			time.Sleep(10 * time.Millisecond)
		}
	}

	// The host ends the first match once the bot has answered, and so is known to have seen it.
	await(func(s table.Snapshot) bool { return slices.Equal(s.WaitingFor, []int{0}) })
	must(t, host.call(server, "POST /end", nil, nil))
	wantEnd(1, false)

	// A rematch follows at once, and another in a new seat after the lobby.
	must(t, host.call(server, "POST /start", nil, nil))
	must(t, host.call(server, "POST /stand-in", table.Standing{Seat: 0, On: true}, nil))
	wantEnd(1, true)
	must(t, host.call(server, "POST /seats", table.Seating{Seat: 1, SwapWith: new(3)}, nil))
	must(t, host.call(server, "POST /start", nil, nil))
	must(t, host.call(server, "POST /stand-in", table.Standing{Seat: 0, On: true}, nil))
	wantEnd(3, true)

	must(t, host.call(server, "POST /leave", nil, nil))
	must(t, bot.Wait())
	if seats := host.see(t, server).Seats; !seats[3].Left {
		t.Errorf("the bot has kept its seat in %+v", seats)
	}
}
