// Package pig is a game as a newcomer would write it, for tests: slices in the state, chance in mid-deal,
// a large table, no bots and no screen.
//
// Each seat has a secret bonus. In turn, each may "roll" a die until it chooses to "hold", or rolls a 1 and
// loses its total. Its score is that total plus its bonus.
package pig

import (
	"slices"

	"github.com/parlor/parlor/game"
)

// Action is "hold" or "roll".
type Action string

func (a Action) String() string { return string(a) }

// Event deals the Bonuses, or is an Action, or else is a Die that was rolled.
type Event struct {
	Bonuses []int  `json:"bonuses,omitempty"`
	Action  Action `json:"action,omitempty"`
	Die     int    `json:"die,omitempty"`
}

// State is the whole game.
type State struct {
	Bonuses, Totals []int
	Turn            int
	Rolling         bool
}

// View is the totals, and the viewer's own bonus.
type View struct {
	Totals []int `json:"totals"`
	Bonus  int   `json:"bonus"`
}

// Rules is the game for so many seats.
type Rules struct{ Seats int }

// Definition is the game with other rules around its own, such as faulty ones, or with nil as it is.
func Definition(wrap func(Rules) game.Rules[State, Action, Event, View]) game.Definition[State, Action, Event, View] {
	return game.Definition[State, Action, Event, View]{
		Name: "pig", MinSeats: 2, MaxSeats: 20,
		New: func(seats int, _ game.Options) (game.Rules[State, Action, Event, View], error) {
			if wrap != nil {
				return wrap(Rules{seats}), nil
			}
			return Rules{seats}, nil
		},
	}
}

func (r Rules) Phase(s *State) game.Phase {
	return game.PhaseOf(s.Totals != nil && s.Turn < r.Seats, s.Totals != nil)
}

func (r Rules) Scores(s *State) []float64 {
	scores := make([]float64, r.Seats)
	for seat := 0; s.Turn == r.Seats && seat < r.Seats; seat++ {
		scores[seat] = float64(s.Totals[seat] + s.Bonuses[seat])
	}
	return scores
}

func (r Rules) Deal(_ *State, dice *game.Dice, out []Event) []Event {
	var e Event
	for range r.Seats {
		e.Bonuses = append(e.Bonuses, dice.Below(10))
	}
	return append(out, e)
}

func (r Rules) Waiting(s *State) game.Seats {
	if s.Rolling || r.Phase(s) != game.InPlay {
		return 0
	}
	return game.SeatsOf(s.Turn)
}

func (Rules) Legal(_ *State, _ int, out []Action) []Action { return append(out, "hold", "roll") }

func (Rules) Decide(_ *State, _ int, action Action, out []Event) []Event {
	return append(out, Event{Action: action})
}

func (Rules) Advance(_ *State, dice *game.Dice, out []Event) []Event {
	return append(out, Event{Die: 1 + dice.Below(6)})
}

func (r Rules) Apply(s *State, e Event) {
	switch s.Rolling = e.Action == "roll"; {
	case e.Bonuses != nil:
		s.Bonuses, s.Totals = e.Bonuses, make([]int, r.Seats)
	case e.Die == 1:
		s.Totals[s.Turn] = 0
		s.Turn++
	case e.Action == "hold":
		s.Turn++
	default:
		s.Totals[s.Turn] += e.Die
	}
}

func (Rules) View(s *State, viewer game.Viewer, view *View) {
	*view = View{Totals: slices.Clone(s.Totals)}
	for seat, bonus := range s.Bonuses {
		if viewer.Sees(seat) {
			view.Bonus += bonus
		}
	}
}
