// Command court serves what the plain screen's tests need beyond Liar's Dice: a card game of two deals for
// up to 64 seats who may talk, the same with no Screen, and a game that has a screen of its own.
package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parlor/parlor"
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/game/plain"
	"github.com/parlor/parlor/games"
)

var cards = []string{"Duke", "Captain", "Q♥"}

type action string

func (a action) String() string { return string(a) }

// event opens a deal if it has hands, and is otherwise a move.
type event struct {
	Deal   int        `json:"deal,omitempty"`
	Hands  [][]string `json:"hands,omitempty"`
	Points []float64  `json:"points,omitempty"`
	Move   action     `json:"move,omitempty"`
}

// state is also the view, with "" for each hidden card.
type state struct {
	Deal   int        `json:"deal"`
	Hands  [][]string `json:"hands"`
	Points []float64  `json:"points"`
	Moves  []action   `json:"moves_so_far"`
}

// rules gives each seat one move in a deal, and a point for playing a card.
type rules struct{ seats int }

func (r rules) Phase(s *state) game.Phase {
	return game.PhaseOf(s.Deal > 0 && len(s.Moves) < r.seats, s.Deal == 2)
}

func (r rules) Scores(s *state) []float64 {
	scores := make([]float64, r.seats)
	copy(scores, s.Points)
	return scores
}

func (rules) Prior(e event) state { return state{Deal: e.Deal - 1, Points: slices.Clone(e.Points)} }

func (r rules) Deal(s *state, dice *game.Dice, out []event) []event {
	e := event{Deal: s.Deal + 1, Points: r.Scores(s)}
	for range r.seats {
		e.Hands = append(e.Hands, []string{cards[dice.Below(2)], cards[2]})
	}
	return append(out, e)
}

func (r rules) Waiting(s *state) game.Seats {
	if r.Phase(s) != game.InPlay {
		return 0
	}
	return game.SeatsOf(len(s.Moves))
}

func (r rules) Legal(s *state, seat int, out []action) []action {
	out = append(out, "pass", "constructor", action("play "+s.Hands[seat][0]), action("play "+s.Hands[seat][1]))
	for other := range r.seats {
		if other != seat {
			out = append(out, action(fmt.Sprint("steal ", other)))
			for _, card := range cards {
				out = append(out, action(fmt.Sprint("accuse ", other, " ", card)))
			}
		}
	}
	return out
}

func (rules) Decide(_ *state, _ int, a action, out []event) []event {
	return append(out, event{Move: a})
}

func (rules) Apply(s *state, e event) {
	if e.Hands != nil {
		*s = state{Deal: e.Deal, Hands: e.Hands, Points: slices.Clone(e.Points)}
		return
	}
	if strings.HasPrefix(string(e.Move), "play") {
		s.Points[len(s.Moves)]++
	}
	s.Moves = append(s.Moves, e.Move)
}

func (r rules) Channels(*state) []game.Seats {
	if r.seats < 3 {
		return nil
	}
	return []game.Seats{game.SeatsOf(0, 1)}
}

func (rules) View(s *state, viewer game.Viewer, v *state) {
	*v = state{Deal: s.Deal, Points: slices.Clone(s.Points), Moves: slices.Clone(s.Moves)}
	for seat, hand := range s.Hands {
		if v.Hands = append(v.Hands, make([]string, len(hand))); viewer.Sees(seat) {
			copy(v.Hands[seat], hand)
		}
	}
}

func scene(v *state) plain.Scene {
	s := plain.Scene{Status: plain.Say("Play a <b>card</b>{7}"), Round: len(v.Moves) / 2}
	s.Middle.Zones = []plain.Zone{{Label: "Deck", Pieces: slices.Repeat([]plain.Piece{plain.Card("")}, 30)}}
	for _, hand := range v.Hands {
		var zone plain.Zone
		for _, face := range hand {
			card := plain.Card(face)
			if face != "" {
				card.Action, card.Colour = "play "+face, map[string]plain.Colour{"Q♥": plain.Red, "Duke": plain.Blue}[face]
			}
			zone.Pieces = append(zone.Pieces, card)
		}
		s.Seats = append(s.Seats, plain.Area{Zones: []plain.Zone{zone}, Counters: []plain.Counter{{Label: "Coins", Value: 2}}})
	}
	for seat, move := range v.Moves {
		if card, ok := strings.CutPrefix(string(move), "play "); ok {
			s.Log = append(s.Log, plain.Say("{0:seat} plays {1:card}", seat, card))
		} else {
			s.Log = append(s.Log, plain.Say("{0:seat}: {1}", seat, move))
		}
	}
	return s
}

func main() {
	court := game.Definition[state, action, event, state]{
		Name: "court", MinSeats: 1, MaxSeats: game.MaxSeats,
		New: func(seats int, _ game.Options) (game.Rules[state, action, event, state], error) {
			return rules{seats}, nil
		},
		Options: func(int) []game.Option {
			return []game.Option{{Name: "long_reign", Default: false}, {Name: "constructor", Default: 1, Min: 1, Max: 3}}
		},
		Bots: []game.Bot[action, state]{
			{Name: "old_fox", Strategy: courtier{}}, {Name: "hard:sly", Strategy: game.Random[action, state]{}},
		},
		StandIn: "hard:sly",
	}
	bare := court
	bare.Name = "bare_court"
	court.Screen = &plain.Screen[state]{
		Title: "Court", Scene: scene, Statements: statements,
		Actions: map[string]string{
			"pass": "Pass", "constructor": "Build", "play": "Play {0:card}", "steal": "Steal from {0:seat}", "accuse": "Call {0:seat} a {1:card}",
		},
		Translations: map[string]map[string]string{"zh": {"Court": "宫廷", "Duke": "公爵", "Captain": "队长"}},
	}
	parlor.Main(parlor.Define(court), games.Outliar, parlor.Define(bare))
}
