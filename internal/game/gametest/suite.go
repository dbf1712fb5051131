// Package gametest is the suite that every game passes.
package gametest

import (
	"cmp"
	"encoding/json"
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/game"
)

// Table is one way to set the game up.
type Table struct {
	// Name also names the golden transcript, testdata/NAME.golden.
	Name    string
	Seats   int
	Options game.Options
	// NoTranscript spares a table its golden file.
	NoTranscript bool
}

var matches = flag.Int("matches", 0, "how many matches the suite plays at each table, for a longer search")

// Suite holds a game, and the few things about it that the contract cannot tell.
type Suite[S any, A game.Action, E, V any] struct {
	Definition game.Definition[S, A, E, V]
	Players    []game.Player[A, V]
	Tables     []Table
	// Matches is how many are played at each table, by a mix of random play and Field.
	Matches int
	// Field plays well enough to reach the moments that random play seldom does.
	Field game.Bot[A, V]
	// Actions is every action that the game can spell, or a wide sample.
	Actions []A
	// Conserved checks, after each step, that no card or tile was made or lost.
	Conserved func(s *S) error
	// Twin rewrites the events of a deal in play into ones that the viewer (a seat, or
	// game.Spectator) must not be able to tell from them: other hands, the order of what is
	// undrawn, who was asked in secret, sealed answers. It may add and drop events, and must not
	// write through the pointers in those that it is given.
	Twin func(rules game.Rules[S, A, E, V], history []E, viewer int, rng *rand.Rand) []E
	// Unsealed, if set, names the actions that others may learn while more prompts are open.
	Unsealed func(action A) bool
	// TakesTurns says that no two seats are ever asked at once. Otherwise each table must reach such a moment.
	TakesTurns bool
}

// Run runs the whole suite, or a sample of it under the race detector. With -update, it rewrites the golden transcripts.
func (s Suite[S, A, E, V]) Run(t *testing.T) {
	s.Matches = cmp.Or(*matches, effort.Of(s.Matches))
	for _, table := range s.Tables[len(s.Tables)-effort.Of(len(s.Tables)):] {
		t.Run(table.Name, func(t *testing.T) {
			t.Parallel()
			rules, _, err := s.Definition.Open(table.Seats, table.Options)
			if err != nil {
				t.Fatal(err)
			}
			e := exam[S, A, E, V]{s, table, rules, effort.Racing}
			run := func(name string, check func(testing.TB)) { t.Run(name, func(t *testing.T) { check(t) }) }
			run("play", e.play)
			run("refusals", e.refusals)
			run("order", e.order)
			run("seals", e.seals)
			run("secrets", e.secrets)
			run("kept", e.kept)
			run("incremental", e.incremental)
			run("reload", e.reload)
			run("bots", e.bots)
			if !table.NoTranscript {
				run("transcript", e.transcript)
			}
		})
	}
}

// exam is the suite at one table.
type exam[S any, A game.Action, E, V any] struct {
	Suite[S, A, E, V]
	table Table
	rules game.Rules[S, A, E, V]
	// sample is set where too little is played to meet every kind of moment.
	sample bool
}

// step is a moment of a match, just after its events were applied.
type step[S any, A game.Action, E any] struct {
	before, state S
	// seat is game.Spectator for a deal or an advance.
	seat   int
	action A
	events []E
	// history is the deal's events so far, and seed the deal's.
	history []E
	seed    game.Seed
}

const stepLimit = 200_000

// walk plays one seeded match and visits every step.
func (e exam[S, A, E, V]) walk(t testing.TB, match int, visit func(*step[S, A, E])) {
	t.Helper()
	seed := game.SeedOf(uint64(match))
	rng := seed.Derive("players", 0).Rand()
	at := step[S, A, E]{state: e.rules.Start()}
	for count := uint64(0); e.rules.Phase(&at.state) != game.Over; count++ {
		if count == stepLimit {
			t.Fatalf("match %d has not ended after %d steps", match, count)
		}
		at.before, at.seat = at.state, game.Spectator
		switch waiting := e.rules.Waiting(&at.state).List(); {
		case e.rules.Phase(&at.state) == game.Undealt:
			at.seed, at.history = seed.Derive("deal", count), nil
			at.events = e.rules.Deal(&at.state, at.seed, nil)
		case len(waiting) == 0:
			at.events = e.rules.Advance(&at.state, nil)
		default:
			at.seat = waiting[rng.IntN(len(waiting))]
			at.action = e.choose(&at.state, at.seat, match, rng)
			at.events = e.decide(t, &at.state, at.seat, at.action)
		}
		if len(at.events) == 0 {
			t.Fatalf("match %d sticks at step %d", match, count)
		}
		e.apply(&at.state, at.events)
		at.history = append(at.history, at.events...)
		visit(&at)
	}
}

// walkAll visits the steps of every match.
func (e exam[S, A, E, V]) walkAll(t testing.TB, visit func(*step[S, A, E])) {
	t.Helper()
	for match := range e.Matches {
		e.walk(t, match, visit)
	}
}

// choose plays odd matches at random, and even ones mostly by Field.
func (e exam[S, A, E, V]) choose(state *S, seat, match int, rng *rand.Rand) A {
	if match%2 == 1 || rng.IntN(8) == 0 {
		return e.ask(game.Random[A, V]{}, state, seat, rng)
	}
	return e.ask(e.Field, state, seat, rng)
}

func (e exam[S, A, E, V]) ask(bot game.Bot[A, V], state *S, seat int, rng *rand.Rand) A {
	var view V
	e.rules.View(state, game.Viewer{Seat: seat}, &view)
	return bot.Choose(&view, e.rules.Legal(state, seat, nil), game.Budget{}, rng)
}

func (e exam[S, A, E, V]) decide(t testing.TB, state *S, seat int, action A) []E {
	t.Helper()
	events, err := e.rules.Decide(state, seat, action, nil)
	if err != nil {
		t.Fatalf("seat %d's legal action %q was refused: %v", seat, action, err)
	}
	return events
}

func (e exam[S, A, E, V]) apply(state *S, events []E) {
	for _, event := range events {
		e.rules.Apply(state, event)
	}
}

// mustHaveChecked fails a check of simultaneous answers that met none.
func (e exam[S, A, E, V]) mustHaveChecked(t testing.TB, moments int) {
	t.Helper()
	switch {
	case moments == 0 && !e.TakesTurns && !e.sample:
		t.Fatal("it checked nothing: play more Matches, or set TakesTurns if no two seats are ever asked at once")
	case moments > 0 && e.TakesTurns:
		t.Fatal("TakesTurns is set, but two seats were asked at once")
	}
}

func asJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func sampler() *rand.Rand { return game.SeedOf(0).Derive("sample", 0).Rand() }
