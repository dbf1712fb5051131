package table_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/table"
)

// shortMatch is two people and bots, playing two deals.
func shortMatch(g engine.Game) table.Setup {
	info, _ := g.Describe(0)
	setup := table.Setup{Game: info.Name, Seats: slices.Repeat([]string{"random"}, info.Seats), Options: game.Options{}}
	setup.Seats[0], setup.Seats[2] = table.Human, table.Human
	for _, option := range info.Options {
		if option.Name == "hands" || option.Name == "games" {
			setup.Options[option.Name] = 2
		}
	}
	return setup
}

func TestEveryGameReloadsAsItWasPlayed(t *testing.T) {
	for _, g := range games[:effort.Of(len(games))] {
		t.Run(g.Name(), func(t *testing.T) {
			r := open(t, shortMatch(g))
			r.watch(table.Nobody)
			r.join("one")
			r.join("two")
			for rng := game.SeedOf(2).Rand(); r.Status() != table.StatusOver; {
				if r.nudge(rng); g.Name() != "toy" && rng.IntN(25) != 0 {
					continue
				}
				loaded := r.loaded()
				r.ok(loaded.Watch(table.Nobody))
				for seat := range 3 {
					snapshot, _ := loaded.Snapshot(r.keys[seat])
					if live := asJSON(r.see(seat)); !bytes.Equal(live, asJSON(snapshot)) {
						t.Fatalf("live:\n%s\nloaded:\n%s", live, asJSON(snapshot))
					}
				}
				if rng.IntN(3) == 0 {
					r.restart()
					r.watch(table.Nobody)
				}
			}
			if deals := r.see(0).Deal.Number; deals != 2 {
				t.Errorf("%d deals were played, want 2", deals)
			}
		})
	}
}

func TestTheSameEntropyGivesTheSameRecord(t *testing.T) {
	for _, g := range games {
		play := func(seed uint64) []byte {
			r := openSeeded(t, shortMatch(g), seed)
			r.join("one")
			r.join("two")
			r.finish()
			record, err := r.record(1, table.WholeMatch)
			r.ok(err)
			return asJSON(record)
		}
		if first := play(1); !bytes.Equal(first, play(1)) || bytes.Equal(first, play(2)) {
			t.Errorf("%s's record does not follow from the entropy alone", g.Name())
		}
	}
}

func TestAnswersThatChangeNothing(t *testing.T) {
	r := seated(t, 2)
	r.watch(r.keys[0])
	answer := func(prompt int, action string) error {
		return r.Answer(r.keys[0], table.Answer{Prompt: prompt, Action: action})
	}
	r.refused(game.BadAction, answer(1, "shrug"))
	r.refused(game.IllegalAction, answer(1, "fight"))
	r.refused(game.IllegalAction, answer(1, table.Continue))
	r.refused(table.StalePrompt, answer(2, "bid"))
	r.refused(table.StalePrompt, answer(0, "bid"))
	r.refused(table.BadToken, r.Answer(table.Nobody, table.Answer{Prompt: 1, Action: "bid"}))
	r.refused(table.BadToken, r.Answer(table.KeyOf("guess"), table.Answer{Prompt: 1, Action: "bid"}))

	r.ok(answer(1, "bid"))
	r.unchanged(answer(1, "bid"))
	r.refused(table.StalePrompt, answer(1, "pass"))

	r.act(1, "pass")
	r.act(0, "name 1")
	r.act(1, "yield")
	r.refused(game.IllegalAction, r.try(0, "bid"))
	r.act(0, table.Continue)
	r.act(1, table.Continue)
	r.restart()
	// The open prompt would take "bid" too, but this is the old answer arriving again.
	r.unchanged(answer(1, "bid"))
	r.unchanged(answer(3, table.Continue))
	if got := r.see(0); got.Prompt.ID != 4 || !slices.Equal(got.Scores, []float64{1, -1}) {
		t.Errorf("prompt %d and scores %v", got.Prompt.ID, got.Scores)
	}
}

func TestASealedAnswerReachesNobodyElse(t *testing.T) {
	r := seated(t, 3)
	own, rival, spectator := r.watch(r.keys[0]), r.watch(r.keys[1]), r.watch(table.Nobody)
	own.heard, rival.heard = nil, nil
	r.act(0, "bid")
	if len(own.heard) != 1 || !strings.Contains(own.heard[0], `"events":[{"kind":"bid"}]`) {
		t.Errorf("the bidder heard %v", own.heard)
	}
	if len(rival.heard)+len(spectator.heard) > 0 {
		t.Errorf("the others heard %v and %v", rival.heard, spectator.heard)
	}
	if waiting := r.see(1).WaitingFor; len(waiting) > 0 {
		t.Errorf("a secret moment waits for %v", waiting)
	}
	r.act(1, "pass")
	r.act(2, "pass")
	if waiting := r.see(1).WaitingFor; !slices.Equal(waiting, []int{0}) {
		t.Errorf("a public turn waits for %v", waiting)
	}
}

func TestTheSeedIsShownOnlyAfterItsDeal(t *testing.T) {
	r := seated(t, 2)
	before := *r.see(0).Deal
	r.act(0, "pass")
	r.act(1, "pass")
	var seed game.Seed
	if err := seed.UnmarshalText([]byte(r.see(0).Deal.Seed)); err != nil || before.Seed != "" || seed.Hash() != before.Hash {
		t.Errorf("before play %+v, after it %+v", before, *r.see(0).Deal)
	}
}

func TestABotThinksInsideItsPause(t *testing.T) {
	for pace, pause := range map[table.Pace]time.Duration{table.PaceHuman: time.Second, table.PaceFast: 350 * time.Millisecond} {
		r := open(t, toySetup(pace, table.Human, "random"))
		r.join("one")
		due := r.now.Add(pause)
		r.wait(100 * time.Millisecond)
		r.think()
		entries := len(r.entries)
		if strings.Contains(string(r.entries[entries-1].Data), "action") || !r.wake.Equal(due) {
			t.Fatalf("at %s pace the bot is due at %v, want %v", pace, r.wake, due)
		}
		if r.wait(due.Sub(r.now)); len(r.entries) != entries+1 || !r.wake.IsZero() {
			t.Fatalf("at %s pace the bot has not played, or the idle table wants waking", pace)
		}
	}
}

func TestAnOldThoughtOrTimerChangesNothing(t *testing.T) {
	r := open(t, toySetup(table.PaceInstant, table.Human, "random"))
	r.join("one")
	old := r.jobs[0].Think(game.Budget{})
	r.think()
	r.Receive(old)
	r.now = r.now.Add(time.Hour)
	r.unchanged(nil)
}

func TestFalsePauses(t *testing.T) {
	count := func(pace table.Pace, seats ...string) (pauses int) {
		setup := toySetup(pace, seats...)
		setup.Options = game.Options{"games": 60}
		r := open(t, setup)
		for range slices.Index(seats, "random") {
			r.join("someone")
		}
		for rng := game.SeedOf(3).Rand(); r.Status() == table.StatusPlaying; {
			// The bot answers last, after its second; a longer rest than the game's own is false.
			if r.nudge(rng); r.wake.Sub(r.now) > 200*time.Millisecond && r.wake.Sub(r.now) != time.Second {
				pauses++
			}
		}
		return pauses
	}
	if n := count(table.PaceHuman, table.Human, table.Human, "random"); n < 5 || n > 30 {
		t.Errorf("two people met %d false pauses in 60 secret moments", n)
	}
	if n := count(table.PaceHuman, table.Human, "random"); n != 0 {
		t.Errorf("one person met %d false pauses", n)
	}
	if n := count(table.PaceInstant, table.Human, table.Human, "random"); n != 0 {
		t.Errorf("an instant table had %d false pauses", n)
	}
}

// A client that keeps asking for snapshots could time a write.
func TestASecretMomentStoresAsOftenWhetherOrNotABotIsAsked(t *testing.T) {
	r := open(t, table.Setup{Game: "yixing", Seats: []string{table.Human, "greedy", "greedy", "greedy"}, Options: game.Options{"hands": 1}})
	r.join("one")
	for rng := game.SeedOf(1).Rand(); r.Status() == table.StatusPlaying; {
		entries, secret := len(r.entries), len(r.jobs) > 0 && r.jobs[0].Lasts > 0
		if r.nudge(rng); secret && len(r.entries) != entries+1 {
			t.Fatalf("its end stored %d entries", len(r.entries)-entries)
		}
	}
}

// A new bot's prompts count from 1 again, so an id alone does not tell whose question was answered.
func TestABotsAnswerFromAnEarlierMatchIsDropped(t *testing.T) {
	r := open(t, toySetup(table.PaceInstant, table.Human, "random"))
	r.join("Ann")
	host := r.keys[0]
	late := r.jobs[0].Think(game.Budget{})
	r.ok(r.End(host))
	r.ok(r.Configure(host, table.Settings{Game: "outliar"}))
	for seat := 1; seat < len(r.see(0).Seats); seat++ {
		r.ok(r.Seat(host, table.Seating{Seat: seat, Occupant: "easy"}))
	}
	r.ok(r.Start(host))
	r.Receive(late)
	r.unchanged(nil)
}
