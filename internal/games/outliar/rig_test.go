package outliar

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
)

// rig plays an arranged game. Seat 0 is the outliar, and is shown seat 1.
type rig struct {
	*testing.T
	*game.Driver[State, Action, Event, View]
}

func cardsOf(text string) (cards []Card) {
	for name := range strings.FieldsSeq(text) {
		cards = append(cards, Card(slices.Index(cardNames, name)))
	}
	return cards
}

func arrange(t *testing.T, options game.Options, pile string, hands ...string) rig {
	t.Helper()
	rules, _, err := Definition.Open(len(hands), options)
	if err != nil {
		t.Fatal(err)
	}
	d := &deal{Game: 1, Decoy: 1, Pile: cardsOf(pile)}
	for _, hand := range hands {
		d.Hands = append(d.Hands, HandOf(cardsOf(hand)...))
	}
	r := rig{t, game.Drive(rules)}
	r.Inject(Event{Kind: dealt, Deal: d})
	return r
}

// four is the usual table of these tests.
func four(t *testing.T) rig {
	return arrange(t, nil, "c3 blank c2 blank", "c1 c1 c2", "c0 c1 blank", "c0 c3 wild", "c0 c2 c3")
}

func (r rig) try(seat int, text string) error {
	action, err := r.Rules.(*House).Parse(text)
	if err != nil {
		r.Fatal(err)
	}
	return r.Act(seat, action)
}

// do plays one seat's answers.
func (r rig) do(seat int, actions ...string) {
	r.Helper()
	for _, action := range actions {
		if err := r.try(seat, action); err != nil {
			r.Fatalf("seat %d, %s: %v", seat, action, err)
		}
	}
}

// all gives each seat's answer.
func (r rig) all(actions ...string) {
	r.Helper()
	for seat, action := range actions {
		r.do(seat, action)
	}
}

func (r rig) refuses(seat int, action, code, cause string) {
	r.Helper()
	if err := r.try(seat, action); !errors.Is(err, &game.Refusal{Code: code}) || !strings.Contains(err.Error(), cause) {
		r.Errorf("seat %d, %s: got %v, want %s with %q", seat, action, err, code, cause)
	}
}

func (r rig) asks(seats ...int) {
	r.Helper()
	if got := r.Rules.Waiting(&r.State).List(); !slices.Equal(got, seats) {
		r.Fatalf("seats %v are asked, want %v", got, seats)
	}
}

func (r rig) board(seat int) Board {
	var view View
	r.Rules.View(&r.State, game.Viewer{Seat: seat}, &view)
	return *r.Rules.(*House).Show(&view).(*Board)
}

func (r rig) holds(seat int, want string) {
	r.Helper()
	if got := r.board(seat).Hand; !slices.Equal(got, cardsOf(want)) {
		r.Errorf("seat %d holds %v, want %s", seat, got, want)
	}
}

func (r rig) ends(ending Ending, points ...int) {
	r.Helper()
	if got := r.board(game.Spectator).Outcome; got == nil || got.Ending != ending || !slices.Equal(got.Points, points) {
		r.Fatalf("the game ends as %+v, want %s with %v", got, ending, points)
	}
}

// finishRound lets each remaining peek happen.
func (r rig) finishRound() {
	for r.State.step == Targeting {
		r.do(r.State.actor, r.Rules.(*House).Default(&r.State, r.State.actor).String())
	}
}
