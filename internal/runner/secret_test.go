package runner_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"github.com/tidwall/gjson"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/table/tabletest"
)

// hesitant takes its time over every claim, and then passes.
type hesitant struct{}

func (hesitant) Choose(view *yixing.View, legal []yixing.Action, _ game.Budget, rng *rand.Rand) yixing.Action {
	if view.Step == yixing.Claiming {
		time.Sleep(time.Duration(1+rng.IntN(9)) * time.Millisecond)
	}
	return legal[len(legal)-1]
}

var mahjong = withBots(yixing.Definition, game.Bot[yixing.Action, yixing.View]{
	Name: "hesitant", Strategy: hesitant{}, SecretSearch: 30 * time.Millisecond,
	Pause: func(_ *yixing.View, action yixing.Action, _ *rand.Rand) time.Duration {
		if action.Verb == yixing.DoPass {
			return 0
		}
		return time.Second
	},
})

// eavesdropper notes, for each discard, when each message came until the next draw.
type eavesdropper struct {
	mu       sync.Mutex
	discards [][]time.Duration
	since    time.Time
}

func (*eavesdropper) Drop(error) {}

func (e *eavesdropper) Send(message []byte) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if !e.since.IsZero() {
		e.discards[len(e.discards)-1] = append(e.discards[len(e.discards)-1], time.Since(e.since))
	}
	for _, kind := range gjson.GetBytes(message, "events.#.kind").Array() {
		if e.since = (time.Time{}); kind.Str == "discard" {
			e.discards, e.since = append(e.discards, nil), time.Now()
		}
	}
}

// overheard is a discard: who was offered it, and what seat 0 heard after it.
type overheard struct {
	offered game.Seats
	heard   []time.Duration
}

// overhear plays hands in which nobody claims. Each person takes a time of its own over an answer.
func overhear(t *testing.T, pace table.Pace, hands int, seats ...string) (all []overheard) {
	cryptotest.SetGlobalRandom(t, 1)
	inBubble(t, func(r *rig) {
		r.Runner = runner.New(mahjong, r.store, slog.New(slog.DiscardHandler))
		id, keys := r.sit(table.Setup{Game: "yixing", Seats: seats, Pace: pace, Options: game.Options{"hands": hands}, Autostart: new(false)})
		var e eavesdropper
		_, err := r.Subscribe(r.Context(), id, keys[0], &e)
		r.ok(err)
		// Only now, or a bot that deals could discard before anyone listens.
		r.ok(r.give(id, keys[0], tabletest.Order("start", table.MatchOrder{})))
		var people sync.WaitGroup
		for seat, key := range keys {
			news := make(alarm, 1)
			_, err := r.Subscribe(r.Context(), id, key, news)
			r.ok(err)
			people.Go(func() {
				for ; r.see(id, key).Status != table.StatusOver; <-news {
					if prompt := r.see(id, key).Prompt; prompt != nil {
						time.Sleep(time.Duration(4+seat) * time.Second)
						_, _ = r.Give(r.Context(), id, key, table.Answering(table.Answer{Prompt: prompt.ID, Action: prompt.Legal[len(prompt.Legal)-1]}))
					}
				}
			})
		}
		people.Wait()
		synctest.Wait()
		played, err := r.Record(r.Context(), id, 1, table.WholeMatch)
		r.ok(err)
		for _, deal := range played.Deals {
			steps, _ := json.Marshal(deal.Steps)
			for _, event := range gjson.GetBytes(steps, "#.events|@flatten").Array() {
				switch event.Get("kind").Str {
				case "discard":
					all = append(all, overheard{heard: e.discards[len(all)]})
				case "offer":
					all[len(all)-1].offered |= game.SeatsOf(int(event.Get("seat").Int()))
				}
			}
		}
	})
	return all
}

type alarm chan struct{}

func (alarm) Drop(error) {}

func (a alarm) Send([]byte) {
	select {
	case a <- struct{}{}:
	default:
	}
}

func TestABotsPassCannotBeToldFromNoOffer(t *testing.T) {
	for _, pace := range []table.Pace{table.PaceHuman, table.PaceFast, table.PaceInstant} {
		// The sequences that were heard, by whether the person and whether a bot was asked.
		heard := map[[2]bool]map[string]bool{}
		for _, d := range overhear(t, pace, 1+effort.Of(5), table.Human, "hesitant", "hesitant", "hesitant") {
			asked := [2]bool{d.offered.Has(0), d.offered.Without(0) != 0}
			if heard[asked] == nil {
				heard[asked] = map[string]bool{}
			}
			heard[asked][fmt.Sprint(d.heard)] = true
		}
		for _, person := range []bool{false, true} {
			without, with := heard[[2]bool{person, false}], heard[[2]bool{person, true}]
			if len(without) != 1 || !maps.Equal(without, with) && (with != nil || !effort.Racing) {
				t.Errorf("at %s pace a person (asked: %v) hears %v with no offer to a bot, and %v with a pass", pace, person, without, with)
			}
		}
	}
}

func TestAWaitAfterOnesOwnPassProvesNothing(t *testing.T) {
	effort.Whole(t)
	alone, waited := 0, 0
	for _, d := range overhear(t, table.PaceHuman, 12, slices.Repeat([]string{table.Human}, 4)...) {
		if d.offered == game.SeatsOf(0) {
			// A wait comes as two messages, as it does when another person has yet to answer.
			if alone++; len(d.heard) == 2 && d.heard[1] > d.heard[0] {
				waited++
			}
		}
	}
	if alone < 30 || waited < alone/8 || waited > alone/2 {
		t.Errorf("a person who alone was asked met a wait after %d of %d passes", waited, alone)
	}
}
