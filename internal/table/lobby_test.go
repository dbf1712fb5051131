package table_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/table"
)

// lobby is a toy table of n seats that waits for its host, with these people in the first ones.
func lobby(t *testing.T, n int, names ...string) *rig {
	setup := toySetup(table.PaceInstant, slices.Repeat([]string{table.Human}, n)...)
	setup.Autostart = new(false)
	r := open(t, setup)
	for _, name := range names {
		r.join(name)
	}
	return r
}

// wantSeats compares the seats with a line such as "ann* - random", where * is the host.
func (r *rig) wantSeats(want string) {
	r.Helper()
	snapshot := r.see(game.Spectator)
	var seats []string
	for i, seat := range snapshot.Seats {
		if seats = append(seats, cmp.Or(seat.Name, seat.Bot, "-")); snapshot.Host != nil && *snapshot.Host == i {
			seats[i] += "*"
		}
	}
	if got := strings.Join(seats, " "); got != want {
		r.Fatalf("the seats are %q, want %q", got, want)
	}
}

func TestTheHostArrangesSeatsAndStarts(t *testing.T) {
	r := lobby(t, 4, "ann", "bo", "cy")
	ann, bo, cy := r.keys[0], r.keys[1], r.keys[2]
	removed := r.watch(cy)
	r.refused(table.NotHost, r.Seat(bo, table.Seating{Seat: 3, Occupant: "random"}))
	r.refused(table.NotHost, r.Start(bo))
	r.refused(table.BadToken, r.Start(table.Nobody))
	r.refused(table.EmptySeat, r.Start(ann))
	r.refused(table.NotInPlay, r.End(ann))
	r.refused(table.BadSeat, r.Seat(ann, table.Seating{Seat: 4, Occupant: "random"}))
	r.refused(table.BadSeat, r.Seat(ann, table.Seating{Seat: 0, SwapWith: new(-1)}))
	r.refused(table.BadSeat, r.Seat(ann, table.Seating{Seat: 0}))
	r.refused(engine.UnknownBot, r.Seat(ann, table.Seating{Seat: 1, Occupant: "exec:sh"}))

	r.ok(r.Seat(ann, table.Seating{Seat: 0, SwapWith: new(3)}))
	r.unchanged(r.Seat(ann, table.Seating{Seat: 2, Occupant: "random", IfEmpty: true}))
	r.wantSeats("- bo cy ann*")
	r.ok(r.Seat(ann, table.Seating{Seat: 2, Occupant: "random"}))
	if _, err := r.Snapshot(cy); err == nil || !removed.dropped {
		t.Error("a removed player's token still works")
	}
	r.ok(r.Rename(bo, table.Naming{Name: "bob"}))
	r.join("di")
	r.restart()
	r.wantSeats("di bob random ann*")
	if r.Status() != table.StatusWaiting {
		t.Fatal("the table began by itself")
	}
	r.ok(r.Start(ann))
	r.unchanged(r.Start(ann))
	if snapshot, _ := r.Snapshot(ann); snapshot.Prompt == nil || *snapshot.Seat != 3 {
		t.Errorf("the host sees %s", asJSON(snapshot))
	}
}

func TestAHostCannotGetAtAHand(t *testing.T) {
	r := seated(t, 3)
	host := r.keys[0]
	r.refused(table.InPlay, r.Seat(host, table.Seating{Seat: 0, SwapWith: new(1)}))
	r.refused(table.InPlay, r.Seat(host, table.Seating{Seat: 1, Occupant: table.Human}))
	r.refused(table.InPlay, r.Configure(host, table.Settings{}))
	r.ok(r.StandIn(host, table.Standing{Seat: 1, On: true}))
	r.refused(table.BadSeat, r.StandIn(host, table.Standing{Seat: 1}))
	r.ok(r.Leave(r.keys[2]))
	_, err := r.Join(table.Nobody, table.Joining{Name: "the host again"})
	r.refused(table.TableFull, err)
}

func TestALateAnswerToAnotherGameIsStale(t *testing.T) {
	r := seated(t, 4)
	host, late := r.keys[0], table.Answer{Prompt: r.see(1).Prompt.ID, Action: "bid"}
	r.ok(r.End(host))
	r.ok(r.Configure(host, table.Settings{Game: "outliar"}))
	r.refused(table.StalePrompt, r.Answer(r.keys[1], late))
	r.ok(r.Start(host))
	r.refused(table.StalePrompt, r.Answer(r.keys[1], late))
	r.restart()
	r.refused(table.StalePrompt, r.Answer(r.keys[1], late))
	late.Prompt = 99
	r.refused(game.BadAction, r.Answer(r.keys[1], late))
}

func TestAChangeOfGameKeepsPeopleAndTheirTotals(t *testing.T) {
	r := lobby(t, 6, "ann", "bo")
	host := r.keys[0]
	r.ok(r.Seat(host, table.Seating{Seat: 5, Occupant: "random"}))
	r.ok(r.Configure(host, table.Settings{Options: game.Options{"games": 1}}))
	r.restart()
	r.ok(r.Configure(host, table.Settings{Seats: 2}))
	r.wantSeats("ann* bo")
	r.ok(r.Start(host))
	r.bidAndWin()

	r.refused(game.BadOption, r.Configure(host, table.Settings{Game: "yixing", Options: game.Options{"games": 1}}))
	r.refused(table.BadSetup, r.Configure(host, table.Settings{Timer: new(-1)}))
	r.ok(r.Configure(host, table.Settings{Game: "yixing", Pace: table.PaceFast, Timer: new(30)}))
	r.ok(r.Seat(host, table.Seating{Seat: 2, Occupant: "hard:cautious"}))
	r.join("cy")
	r.restart()
	if got := r.see(0); got.Status != table.StatusWaiting || got.View != nil || got.Timer != 30 || got.Seats[0].Total != 0 {
		t.Fatalf("the new game's lobby is %s", asJSON(got))
	}
	r.refused(game.BadSeats, r.Configure(host, table.Settings{Game: "toy", Seats: 2}))
	r.ok(r.Configure(host, table.Settings{Game: "toy"}))
	r.wantSeats("ann* bo random cy")
	if total := r.see(0).Seats[0].Total; total != 1 {
		t.Errorf("back at the first game, the total is %v", total)
	}
}

// bidAndWin plays a deal of two in which seat 0 wins a point.
func (r *rig) bidAndWin() {
	r.Helper()
	r.act(0, "bid")
	r.act(1, "pass")
	r.act(0, "name 1")
	r.act(1, "yield")
}

func TestARematchKeepsSeatsTotalsChatAndEarlierRecords(t *testing.T) {
	r := lobby(t, 2, "ann", "asleep")
	host := r.keys[0]
	r.ok(r.Configure(host, table.Settings{Options: game.Options{"games": 1}}))
	r.ok(r.Chat(host, table.Remark{Text: "hello"}))
	for range 2 {
		r.ok(r.Start(host))
		r.bidAndWin()
	}
	r.ok(r.Start(host))
	r.restart()
	got := r.see(1)
	if got.Match != 3 || got.Seats[1].Total != -2 || got.Scores[1] != 0 || got.Prompt.ID != 5 || len(got.Chat[0].Lines) != 1 {
		t.Errorf("the sleeper wakes to %s", asJSON(got))
	}
	if first, err := r.record(1, table.WholeMatch); err != nil || !slices.Equal(first.Scores, []float64{1, -1}) || strings.Contains(string(asJSON(first)), "hello") {
		t.Errorf("the first match's record is %s, %v", asJSON(first), err)
	}
}

func TestHostingPassesOn(t *testing.T) {
	r := lobby(t, 4, "ann", "bo", "cy")
	ann, cy := r.keys[0], r.keys[2]
	r.wait(time.Hour)
	r.watch(cy)
	r.wait(29 * time.Second)
	r.wantSeats("ann* bo cy -")
	r.wait(r.wake.Sub(r.now))
	r.wantSeats("ann bo cy* -")
	r.ok(r.Seat(cy, table.Seating{Seat: 3, Occupant: "random"}))

	r.watch(ann)
	r.wantSeats("ann* bo cy random")
	r.ok(r.Leave(ann))
	r.restart()
	r.wantSeats("- bo cy* random")
	r.ok(r.Leave(cy))
	r.ok(r.Leave(r.keys[1]))
	r.join("di")
	r.wantSeats("di* - - random")
}

func TestADeputyOutlastsItsOwnReconnectionAndNeverLocksTheHostOut(t *testing.T) {
	r := lobby(t, 3, "ann", "bo")
	ann, bo := r.keys[0], r.keys[1]
	r.watch(bo)
	r.wait(time.Minute)
	r.Unwatch(bo)
	delete(r.watchers, bo)
	r.ok(nil)
	r.watch(bo)
	r.wantSeats("ann bo* -")
	// A program may host without ever opening a socket.
	r.ok(r.Seat(ann, table.Seating{Seat: 2, Occupant: "random"}))
	r.ok(r.Start(ann))
}

func TestALateOrderLeavesALaterMatchAlone(t *testing.T) {
	r := seated(t, 2)
	first := table.MatchOrder{Match: new(1)}
	r.unchanged(r.CheckMatch(first))
	r.ok(r.End(r.keys[0]))
	r.ok(r.Start(r.keys[0]))
	r.refused(table.StaleMatch, r.CheckMatch(first))
	r.unchanged(r.CheckMatch(table.MatchOrder{}))
}

func TestAJoinSentAgainTakesOneSeat(t *testing.T) {
	r := open(t, toySetup(table.PaceInstant, table.Human, "random"))
	_, err := r.Join(table.Nobody, table.Joining{Name: "ann", Nonce: "1"})
	r.refused(table.BadNonce, err)
	joining := table.Joining{Name: "ann", Nonce: strings.Repeat("5e", 16)}
	first, err := r.Join(table.Nobody, joining)
	r.ok(err)
	r.restart()
	again, err := r.Join(table.Nobody, joining)
	if r.unchanged(err); again != first || strings.Contains(string(r.entries[1].Data), joining.Nonce) {
		t.Errorf("joined as %+v and then as %+v, storing %s", first, again, r.entries[1].Data)
	}
	_, err = r.Join(table.Nobody, table.Joining{Name: "ann", Nonce: strings.Repeat("6f", 16)})
	r.refused(table.TableFull, err)
}
