package table_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/toy"
)

// talking is a table of the talking toy, with play begun.
func talking(t *testing.T, pace table.Pace, seats ...string) *rig {
	r := open(t, table.Setup{Game: "talking", Seats: seats, Pace: pace})
	for r.Status() == table.StatusWaiting {
		r.join("someone")
	}
	return r
}

func (r *rig) say(seat int, statement string, channel ...int) error {
	return r.Say(r.keys[seat], table.Saying{Statement: statement, Channel: channel})
}

// pass lets so much time go by, in which the bots think and the table wakes.
func (r *rig) pass(d time.Duration) {
	r.Helper()
	for end := r.now.Add(d); ; {
		switch {
		case len(r.jobs) > 0:
			r.think()
		case !r.wake.IsZero() && !r.wake.After(end):
			r.wait(r.wake.Sub(r.now))
		default:
			r.wait(end.Sub(r.now))
			return
		}
	}
}

func transcript(said []engine.Said) string {
	var lines []string
	for _, s := range said {
		lines = append(lines, strings.TrimSuffix(strings.TrimSuffix(fmt.Sprint(s.Seat, " ", s.Statement, " ", s.Channel, " ", s.Lie), " false"), " []"))
	}
	return strings.Join(lines, ", ")
}

func (r *rig) wantHeard(seat int, want string) {
	r.Helper()
	if got := transcript(r.see(seat).Talk.Said); got != want {
		r.Fatalf("seat %d heard %q, want %q", seat, got, want)
	}
}

func (r *rig) wantWaiting(seats ...int) {
	r.Helper()
	if got := r.see(0).WaitingFor; !slices.Equal(got, seats) {
		r.Fatalf("the table waits for %v, want %v", got, seats)
	}
}

func TestABadStatementChangesNothing(t *testing.T) {
	r := talking(t, table.PaceInstant, table.Human, table.Human, table.Human)
	r.watch(table.Nobody)
	r.refused(table.BadToken, r.say(9, "hello"))
	for _, bad := range []table.Saying{
		{}, {Statement: "hullo"}, {Statement: "heard 3"}, {Statement: "hello", Channel: []int{0, 1}},
		{Statement: "hello", Channel: []int{0, 64}}, {Statement: "hello", Channel: []int{-1}},
	} {
		r.refused(engine.BadStatement, r.Say(r.keys[0], bad))
	}
	for range game.MaxStatements {
		r.ok(r.say(0, " will  bid\n"))
	}
	r.restart()
	r.refused(engine.TalkedOut, r.say(0, "hello"))
	if own, other := r.see(0).Talk, r.see(1).Talk; len(own.Legal) != 0 || len(other.Legal) != 4 || other.Said[0].Statement != "will bid" {
		t.Errorf("the seats may say %v and %v", own.Legal, other.Legal)
	}
	r.ok(r.End(r.keys[0]))
	r.refused(table.NotInPlay, r.say(1, "hello"))
	if legal := r.see(1).Talk.Legal; len(legal) != 0 {
		t.Errorf("an abandoned match offers %v", legal)
	}

	silent := seated(t, 2)
	silent.refused(engine.BadStatement, silent.say(0, "hello"))
	if got := string(asJSON(silent.see(0).Talk)); got != `{"legal":[],"said":[]}` {
		t.Errorf("a game with no talk has %s", got)
	}
	_, err := table.Create(r.env, table.Setup{Game: "talking", Seats: []string{table.Human, "yardstick"}}, "")
	r.refused(engine.UnknownBot, err)
}

func TestBotsSpeakInTurnAndLeaveRoom(t *testing.T) {
	r := talking(t, table.PaceHuman, table.Human, "polite", "polite", "random")
	r.watch(r.keys[0])
	var times []time.Time
	for range 100 {
		if r.pass(100 * time.Millisecond); len(r.see(0).Talk.Said) > len(times) {
			times = append(times, r.now)
		}
	}
	if len(times) != 2 || times[1].Sub(times[0]) < time.Second {
		t.Fatalf("the bots spoke at %v", times)
	}
	// The bot that does not listen has answered.
	r.wantWaiting(0, 1, 2)
	r.ok(r.say(0, "do bid"))
	r.act(0, "pass")
	r.pass(time.Second)
	r.wantWaiting(1, 2)
	for len(r.see(0).WaitingFor) == 2 {
		r.pass(100 * time.Millisecond)
	}
	if heard := transcript(r.see(0).Talk.Said); !strings.HasSuffix(heard, "0 do bid, 1 yes, 2 yes") {
		t.Fatalf("before they chose, the table heard %s", heard)
	}
	// The first bidder is asked alone, and still leaves the person some room.
	r.pass(toy.Room - 200*time.Millisecond)
	r.wantWaiting(1)
	r.pass(time.Second)
	r.wantWaiting(0)
}

func TestBotsDoNotWaitForEver(t *testing.T) {
	r := talking(t, table.PaceHuman, table.Human, "endless", "endless")
	r.pass(39 * time.Second)
	r.wantWaiting(0, 1, 2)
	r.pass(2 * time.Second)
	r.wantWaiting(0)
	if said := len(r.see(0).Talk.Said); said != 8 {
		t.Errorf("two bots made %d statements in one moment", said)
	}

	r = talking(t, table.PaceInstant, table.Human, "polite")
	r.pass(0)
	r.wantWaiting(0)
	r.wantHeard(0, "1 hello")
}

func TestBotsCanBeKeptFromTalk(t *testing.T) {
	r := open(t, table.Setup{Game: "talking", Seats: []string{table.Human, "polite"}, Talk: new(false)})
	r.join("someone")
	r.ok(r.say(0, "do bid"))
	r.pass(2 * time.Second)
	r.wantWaiting(0)
	r.finish()
	if last := r.see(0); last.BotsTalk || last.Talk.Reasons != nil || strings.Contains(transcript(last.Talk.Said), "1") {
		t.Errorf("the bot talked: %s", asJSON(last.Talk))
	}
	r.ok(r.Configure(r.keys[0], table.Settings{Talk: new(true)}))
	r.ok(r.Start(r.keys[0]))
	r.pass(2 * time.Second)
	r.wantHeard(0, "1 hello")
}

func TestAStandInListensAndNeverSpeaks(t *testing.T) {
	r := talking(t, table.PaceHuman, table.Human, table.Human)
	r.ok(r.StandIn(r.keys[1], table.Standing{Seat: 1, On: true}))
	r.ok(r.say(0, "do bid"))
	r.act(0, "pass")
	r.pass(toy.Room + time.Second)
	r.wantHeard(0, "0 do bid")
	// Only a bidder is asked next.
	r.wantWaiting(1)
}

// An outsider is sent the same messages at the same times, whether or not two seats talk in private.
func TestPrivateTalkCannotBeNoticed(t *testing.T) {
	outsiders := func(whispers int) (heard []string) {
		r := talking(t, table.PaceHuman, table.Human, table.Human, "polite", "polite")
		r.act(0, "bid")
		r.act(1, "pass")
		r.pass(10 * time.Second)
		r.act(0, "name 2")
		outsider, spectator := r.watch(r.keys[1]), r.watch(table.Nobody)
		r.ok(r.say(1, "do bid"))
		for tick := range 80 {
			if tick < whispers {
				r.ok(r.say(0, "hello", 2, 0))
			}
			r.pass(100 * time.Millisecond)
			heard = append(heard, fmt.Sprint(tick, len(outsider.heard), len(spectator.heard)))
		}
		// The bot's reason counts what it heard, and comes when the deal is over.
		return slices.Concat(heard, outsider.heard[:len(outsider.heard)-1], spectator.heard[:len(spectator.heard)-1])
	}
	if with, without := outsiders(3), outsiders(0); !slices.Equal(with, without) {
		t.Errorf("with private talk:\n%v\nwithout:\n%v", with, without)
	}
}

func TestTalkIsStoredJudgedAndRemembered(t *testing.T) {
	for _, packs := range []bool{true, false} {
		r := openIn(t, table.Setup{Game: "talking", Seats: []string{table.Human, table.Human, "polite"}}, 0, packs)
		r.join("Ann")
		r.join("Bo")
		r.pass(5 * time.Second)
		r.ok(r.say(1, "will bid"))
		r.ok(r.say(0, "will bid"))
		r.act(0, "bid")
		r.act(1, "pass")
		r.pass(time.Second)
		r.act(0, "name 2")
		r.ok(r.say(0, "do bid", 0, 2))
		r.pass(0)
		for n := range 12 {
			// These bring a checkpoint in mid-deal.
			r.ok(r.Rename(r.keys[1], table.Naming{Name: fmt.Sprint("Bo", n)}))
		}
		r.restart()
		r.wantHeard(0, "2 hello, 1 will bid, 0 will bid, 0 do bid [0 2], 2 yes [0 2]")
		r.wantHeard(1, "2 hello, 1 will bid, 0 will bid")
		r.pass(toy.Room + time.Second)
		r.restart()
		r.wantHeard(1, "2 hello, 1 will bid [] true, 0 will bid")
		if reasons := string(asJSON(r.see(1).Talk.Reasons)); reasons != `[{"seat":2,"statement":"heard 5"}]` {
			t.Errorf("the reasons are %s", reasons)
		}

		r.act(0, table.Continue)
		r.act(1, table.Continue)
		r.restart()
		r.ok(r.say(1, "do bid"))
		r.pass(5 * time.Second)
		r.ok(r.say(0, "do bid"))
		r.pass(5 * time.Second)
		r.wantHeard(1, "1 do bid, 2 hello, 0 do bid, 2 yes")
		r.finish()
		last := asJSON(r.see(0).Talk)
		if r.restart(); !record.SameJSON(last, asJSON(r.see(0).Talk)) {
			t.Errorf("the last deal's talk was %s, and loads as %s", last, asJSON(r.see(0).Talk))
		}
		kept, err := table.Record(r.env, &r.stored, table.LatestMatch, table.WholeMatch, game.Budget{})
		r.ok(err)
		checkRecordedTalk(t, string(asJSON(kept)))
	}
}

func checkRecordedTalk(t *testing.T, text string) {
	verify := func(text string) (record.Record, error) {
		r, err := record.Read(strings.NewReader(text))
		if err == nil {
			_, err = record.Verify(games, r, game.Budget{})
		}
		return r, err
	}
	kept, err := verify(text)
	if err != nil {
		t.Fatal(err)
	}
	for viewer, want := range map[game.Viewer][2]int{{Seat: 0}: {2, 1}, {Seat: 1}: {0, 1}, {Seat: game.Spectator, Open: true}: {2, 1}} {
		replay, err := record.ReplayOf(games, kept, 1, viewer, game.Budget{})
		shown, _ := json.Marshal(replay.Frames[:len(replay.Frames)-1])
		if private, reasons := strings.Count(string(shown), `"channel"`), strings.Count(string(asJSON(replay)), "heard 5"); err != nil || [2]int{private, reasons} != want {
			t.Errorf("%+v is shown %d private statements and %d reasons: %v", viewer, private, reasons, err)
		}
	}
	for _, change := range [][2]string{
		{`"will bid"`, `"will fly"`}, {`"channel":[0,2]`, `"channel":[0,1]`}, {`"channel":[0,2]`, `"channel":[0,99]`},
		{`"after":1,"seat":1`, `"after":1,"seat":7`}, {`"after":1,"seat":1`, `"after":900,"seat":1`},
		{`"statement":"hello"`, `"statement":"hello","reason":true`}, {`"game":"talking"`, `"game":"toy"`},
	} {
		if _, err := verify(strings.Replace(text, change[0], change[1], 1)); !errors.Is(err, &game.Refusal{Code: record.AlteredRecord}) {
			t.Errorf("with %s: %v", change[1], err)
		}
	}
}
