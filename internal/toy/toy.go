// Package toy is a small game that uses the contract's optional parts. Tests of tables and servers play it.
//
// Each seat is dealt a secret card. All choose at once, unseen, whether to "bid" or "pass". The
// first bidder, if any, names a rival, who may "fight" or "yield". Yielding costs 1 point, and
// losing a fight 2; the higher card wins it.
package toy

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlor/parlor/game"
)

// MaxSeats is the size of the largest table.
const MaxSeats = 8

// Definition is the game.
var Definition = game.Definition[State, Action, Event, View]{
	Name: "toy", Revision: 1, MinSeats: 2, MaxSeats: MaxSeats,
	Options: func(int) []game.Option { return []game.Option{{Name: "games", Default: 2, Min: 1, Max: 1000}} },
	New: func(seats int, options game.Options) (game.Rules[State, Action, Event, View], error) {
		return rules{seats: seats, games: options.Number("games")}, nil
	},
	Measure: func(s *State, seat int, note func(string, float64)) { note("bid_rate", game.Rate(s.bidders.Has(seat))) },
	Bots: []game.Bot[Action, View]{{
		Name: "random", Strategy: game.Random[Action, View]{},
		Pause: func(*View, Action, *rand.Rand) time.Duration { return time.Second },
	}},
}

// Action is "bid", "pass", "name SEAT", "fight" or "yield".
type Action string

func (a Action) String() string { return string(a) }

// Actions is all of them.
var Actions = []Action{
	"bid", "pass", "fight", "yield", "name 0", "name 1", "name 2", "name 3", "name 4", "name 5", "name 6", "name 7",
}

type stage uint8

const (
	between stage = iota
	bidding
	naming
	answering
)

// Row holds a number for each seat.
type Row = [MaxSeats]int

// State is the whole game.
type State struct {
	Cards, Points  Row
	deal           int
	stage          stage
	asked, bidders game.Seats
	rival          int
}

// Event is "dealt", "bid", "pass", "opened", "named" or "settled".
type Event struct {
	Kind   string `json:"kind"`
	Seat   int    `json:"seat,omitempty"`
	Deal   int    `json:"deal,omitempty"`
	Cards  Row    `json:"cards,omitzero"`
	Points Row    `json:"points,omitzero"`
}

type rules struct{ seats, games int }

func (rules) Prior(dealt Event) State     { return State{deal: dealt.Deal - 1, Points: dealt.Points} }
func (rules) Waiting(s *State) game.Seats { return s.asked }

func (r rules) Phase(s *State) game.Phase { return game.PhaseOf(s.stage != between, s.deal == r.games) }

func (r rules) Scores(s *State) []float64 {
	scores := make([]float64, r.seats)
	for seat := range scores {
		scores[seat] = float64(s.Points[seat])
	}
	return scores
}

func (r rules) Deal(s *State, dice *game.Dice, out []Event) []Event {
	cards := Row{1, 2, 3, 4, 5, 6, 7, 8}
	game.Shuffle(dice, cards[:])
	return append(out, Event{Kind: "dealt", Deal: s.deal + 1, Cards: cards, Points: s.Points})
}

func (r rules) Legal(s *State, seat int, out []Action) []Action {
	switch s.stage {
	case bidding:
		return append(out, "pass", "bid")
	case answering:
		return append(out, "yield", "fight")
	default:
		for rival := range game.Everyone(r.seats).Without(seat).All() {
			out = append(out, Action(fmt.Sprint("name ", rival)))
		}
		return out
	}
}

func (r rules) Validate(s *State, seat int, action Action) error {
	if legal := r.Legal(s, seat, nil); !slices.Contains(legal, action) {
		return game.Refuse(game.IllegalAction, "%q is not one of %v", action, legal)
	}
	return nil
}

func (rules) Decide(s *State, seat int, action Action, out []Event) []Event {
	switch s.stage {
	case bidding:
		return append(out, Event{Kind: string(action), Seat: seat})
	case naming:
		return append(out, Event{Kind: "named", Seat: int(action[len(action)-1] - '0')})
	}
	bidder, stake, points := s.bidders.First(), 1, s.Points
	if action == "fight" {
		if stake = 2; s.Cards[seat] > s.Cards[bidder] {
			stake = -2
		}
	}
	points[bidder] += stake
	points[seat] -= stake
	return append(out, Event{Kind: "settled", Points: points})
}

func (rules) Advance(s *State, _ *game.Dice, out []Event) []Event {
	if s.bidders == 0 {
		return append(out, Event{Kind: "settled", Points: s.Points})
	}
	return append(out, Event{Kind: "opened", Seat: s.bidders.First()})
}

func (r rules) Apply(s *State, e Event) {
	switch e.Kind {
	case "dealt":
		*s = State{Cards: e.Cards, Points: e.Points, deal: e.Deal, stage: bidding, asked: game.Everyone(r.seats)}
	case "bid":
		s.asked, s.bidders = s.asked.Without(e.Seat), s.bidders.With(e.Seat)
	case "pass":
		s.asked = s.asked.Without(e.Seat)
	case "opened":
		s.stage, s.asked = naming, game.SeatsOf(e.Seat)
	case "named":
		s.stage, s.asked, s.rival = answering, game.SeatsOf(e.Seat), e.Seat
	case "settled":
		s.stage, s.asked, s.Points = between, 0, e.Points
	}
}
