// Package gametest is the suite that every game should pass. It plays seeded matches, and checks at each step that:
//
//   - the definition is sound, and each optional method has the form that Parlor looks for;
//   - only Apply changes the state, every legal action is taken, and any other is refused;
//   - answers that are given together stay sealed, and come to the same in any order;
//   - a viewer is sent nothing that it must not know, and no view points into the state;
//   - stored events rebuild the state, and one deal can be replayed alone;
//   - bots answer and speak legally, from their own view alone, and the plain screen's texts are whole in every language.
//
// Its flags are -gametest.update, which rewrites the golden transcripts, and -gametest.matches, for a longer search.
package gametest

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/engine"
)

// Table is one way to set the game up.
type Table struct {
	// Name names the subtest.
	Name string
	// Seats is the size of the table.
	Seats int
	// Options holds the house rules that differ from the defaults.
	Options game.Options
	// Golden compares a seeded deal with testdata/NAME.golden, so that a change of the rules or of the
	// stored form shows in review.
	Golden bool
}

var matches = flag.Int("gametest.matches", 0, "how many matches the suite plays at each table, for a longer search")

// Suite holds a game, and the few things about it that the contract cannot tell. Only Definition is required.
type Suite[S any, A game.Action, E, V any] struct {
	// Definition is the game, with its bots.
	Definition game.Definition[S, A, E, V]
	// Twin rewrites the events of a deal in play into ones that the viewer (a seat, or game.Spectator) must
	// not be able to tell from them: other hands, the order of what is undrawn, who was asked in secret,
	// sealed answers. It may add and drop events. Without it, no secret is checked.
	Twin func(rules game.Rules[S, A, E, V], history []E, viewer int, rng *rand.Rand) []E
	// Conserved checks, after each step, that no card or tile was made or lost.
	Conserved func(s *S) error
	// TakesTurns says that no two seats are ever asked at once. Otherwise each table must reach such a moment.
	TakesTurns bool
	// Unsealed names the actions that others may learn while more questions are open.
	Unsealed func(action A) bool

	// Tables is by default the smallest and the largest.
	Tables []Table
	// Matches is how many are played at each table, by a mix of random play and Field. The default is 20.
	Matches int
	// Field plays well enough to reach the moments that random play seldom does.
	Field game.Strategy[A, V]
	// Actions is a wide sample of actions, to offer where they are not legal. The default is those that come up in play.
	Actions []A
	// ValueState says that assignment clones the state, as a search that copies it needs. The suite then checks
	// that, and runs faster. Twin must then not write through the pointers in its events.
	ValueState bool
}

// Run runs the whole suite as subtests. Under the race detector it plays only a sample.
func (s Suite[S, A, E, V]) Run(t *testing.T) {
	if err := engine.Define(s.Definition).Check(); err != nil {
		t.Fatal(err)
	}
	s = s.withDefaults()
	for _, table := range s.Tables[len(s.Tables)-effort.Of(len(s.Tables)):] {
		t.Run(table.Name, func(t *testing.T) {
			t.Parallel()
			for _, check := range s.at(t, table).checks() {
				t.Run(check.name, func(t *testing.T) { check.run(t) })
			}
		})
	}
}

// Check runs the same checks with no test around them, and returns what they found.
func (s Suite[S, A, E, V]) Check() error {
	if err := engine.Define(s.Definition).Check(); err != nil {
		return err
	}
	s = s.withDefaults()
	var found []error
	for _, table := range s.Tables {
		var checks []check
		found = append(found, check{table.Name, func(t reporter) { checks = s.at(t, table).checks() }}.collect())
		for _, check := range checks {
			check.name = table.Name + "/" + check.name
			found = append(found, check.collect())
		}
	}
	return errors.Join(found...)
}

func (s Suite[S, A, E, V]) withDefaults() Suite[S, A, E, V] {
	s.Definition = engine.WithDefaults(s.Definition)
	s.Matches = cmp.Or(*matches, effort.Of(cmp.Or(s.Matches, 20)))
	if s.Field == nil {
		s.Field = game.Random[A, V]{}
	}
	if len(s.Tables) == 0 {
		for _, seats := range slices.Compact([]int{s.Definition.MinSeats, s.Definition.MaxSeats}) {
			s.Tables = append(s.Tables, Table{Name: fmt.Sprint(seats, "-seats"), Seats: seats})
		}
	}
	return s
}

// checker is the suite at one table.
type checker[S any, A game.Action, E, V any] struct {
	Suite[S, A, E, V]
	table Table
	rules *engine.Rules[S, A, E, V]
	// sample is set where too little is played to meet every kind of moment.
	sample bool
}

func (s Suite[S, A, E, V]) at(t reporter, table Table) checker[S, A, E, V] {
	rules, _, err := s.Definition.Open(table.Seats, table.Options)
	if err != nil {
		t.Fatal(err)
	}
	return checker[S, A, E, V]{s, table, new(engine.Complete(rules)), effort.Racing}
}

func (c checker[S, A, E, V]) checks() []check {
	checks := []check{
		{"methods", c.methods}, {"play", c.play}, {"refusals", c.refusals}, {"order", c.order}, {"seals", c.seals},
		{"secrets", c.secrets}, {"aliasing", c.aliasing}, {"reload", c.reload}, {"bots", c.bots},
	}
	if c.rules.Incremental != nil {
		checks = append(checks, check{"incremental", c.incremental})
	}
	if c.rules.Talker != nil {
		checks = append(checks, check{"talk", c.talk})
	}
	if c.Definition.Screen != nil {
		checks = append(checks, check{"screen", c.screen})
	}
	if c.table.Golden {
		checks = append(checks, check{"transcript", c.transcript})
	}
	return checks
}
