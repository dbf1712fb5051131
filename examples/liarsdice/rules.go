package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/parlor/parlor/game"
)

// bid claims that at least Count of all the dice show Face. The zero bid calls the last one a lie.
type bid struct {
	Count int `json:"count"`
	Face  int `json:"face"`
}

func (b bid) String() string {
	if b.Count == 0 {
		return "liar"
	}
	return fmt.Sprint("bid ", b.Count, " ", b.Face)
}

// event is a "roll", which Seat opens; a "bid"; or a "call", which finds so many dice and has a loser.
type event struct {
	Kind  string  `json:"kind"`
	Seat  int     `json:"seat"`
	Hands [][]int `json:"hands,omitempty"`
	Bid   bid     `json:"bid,omitzero"`
	Found int     `json:"found"`
	Loser int     `json:"loser"`
}

type state struct {
	hands [][]int
	left  []int   // how many dice each seat still has
	log   []event // with no hands in it, so it is public
}

func (s *state) last() event { return s.log[len(s.log)-1] }

// next is the first seat from this one on that still has dice.
func (s *state) next(seat int) int {
	for s.left[seat%len(s.left)] == 0 {
		seat++
	}
	return seat % len(s.left)
}

type rules struct {
	seats, dice int
	wild        bool
}

func (r rules) Phase(s *state) game.Phase {
	return game.PhaseOf(s.log != nil && s.next(0) != s.next(s.next(0)+1), s.log != nil)
}

func (r rules) Scores(s *state) []float64 {
	scores := make([]float64, r.seats)
	if r.Phase(s) == game.Over {
		scores[s.next(0)] = 1
	}
	return scores
}

func (r rules) Deal(_ *state, dice *game.Dice, out []event) []event {
	return append(out, roll(dice, slices.Repeat([]int{r.dice}, r.seats), dice.Below(r.seats)))
}

// Advance rolls again after a call, with fresh chance from the deal's seed.
func (rules) Advance(s *state, dice *game.Dice, out []event) []event {
	return append(out, roll(dice, s.left, s.next(s.last().Loser)))
}

func roll(dice *game.Dice, left []int, opener int) event {
	hands := make([][]int, len(left))
	for seat, count := range left {
		for range count {
			hands[seat] = append(hands[seat], 1+dice.Below(6))
		}
		slices.Sort(hands[seat])
	}
	return event{Kind: "roll", Seat: opener, Hands: hands}
}

// Tempo leaves the dice open for a while before that roll.
func (rules) Tempo(*state) game.Tempo { return game.Tempo{Rest: 5 * time.Second} }

func (rules) Waiting(s *state) game.Seats {
	if s.log == nil || s.last().Kind == "call" {
		return 0
	} else if s.last().Kind == "roll" {
		return game.SeatsOf(s.last().Seat)
	}
	return game.SeatsOf(s.next(s.last().Seat + 1))
}

func (r rules) Legal(s *state, _ int, out []bid) []bid {
	last := s.last().Bid
	if last.Count > 0 {
		out = append(out, bid{})
	}
	for count := max(1, last.Count); count <= len(slices.Concat(s.hands...)); count++ {
		for face := 1; face <= 6; face++ {
			if (face > 1 || !r.wild) && (count > last.Count || face > last.Face) {
				out = append(out, bid{count, face})
			}
		}
	}
	return out
}

func (r rules) Decide(s *state, seat int, action bid, out []event) []event {
	if action.Count > 0 {
		return append(out, event{Kind: "bid", Seat: seat, Bid: action})
	}
	call := event{Kind: "call", Seat: seat, Bid: s.last().Bid, Loser: seat}
	if call.Found = showing(s.hands, call.Bid.Face, r.wild); call.Found < call.Bid.Count {
		call.Loser = s.last().Seat
	}
	return append(out, call)
}

func counts(die, face int, wild bool) bool { return die == face || wild && die == 1 }

func showing(hands [][]int, face int, wild bool) int {
	return len(slices.DeleteFunc(slices.Concat(hands...), func(die int) bool { return !counts(die, face, wild) }))
}

func (rules) Apply(s *state, e event) {
	switch e.Kind {
	case "roll":
		s.hands, s.left, e.Hands = e.Hands, nil, nil
		for _, hand := range s.hands {
			s.left = append(s.left, len(hand))
		}
	case "call":
		s.left[e.Loser]--
	}
	s.log = append(s.log, e)
}

// view has 0 for each die that is hidden from the viewer.
type view struct {
	Hands [][]int `json:"hands"`
	Left  []int   `json:"left"`
	Wild  bool    `json:"wild"`
	Log   []event `json:"log"`
}

func (r rules) View(s *state, viewer game.Viewer, v *view) {
	*v = view{Left: slices.Clone(s.left), Wild: r.wild, Log: slices.Clone(s.log)}
	for seat, hand := range s.hands {
		if v.Hands = append(v.Hands, make([]int, len(hand))); viewer.Sees(seat) || s.last().Kind == "call" {
			copy(v.Hands[seat], hand)
		}
	}
}
