package outliar

import "github.com/parlor/parlor/game"

// Step is where a game stands.
type Step uint8

const (
	Between Step = iota
	Choosing
	Revealed
	Voting
	Tallied
	// Targeting, Placing, Taking and Giving are the prompts of one seat's move, and Resolved its end.
	Targeting
	Placing
	Taking
	Giving
	Resolved
)

// State is a whole match, secrets included.
type State struct {
	game   int
	scores Points
	step   Step
	asked  game.Seats
	// actor is the seat whose move is being resolved.
	actor int

	outliar, decoy int
	hands          [MaxSeats]Hand
	pile           [mostPlaces]Card
	// sealed holds each seat's secret answer until all are in.
	sealed [MaxSeats]Action

	played  int
	rounds  [mostRounds]Round
	outcome *Outcome
}

// Points holds a number for each seat.
type Points [MaxSeats]int

// Round is what happened in one round, so far.
type Round struct {
	Moves [MaxSeats]Move
	// Votes is all Unseen unless a vote has been held.
	Votes [MaxSeats]Card
}

// Move is one seat's choice, once revealed, and what came of it.
type Move struct {
	Verb Verb
	// Aimed says that At is the target's seat, or for a swap the place in the pile.
	Aimed bool
	At    uint8
	Done  bool
	// Gave and Got are the mover's own, and Seen is the hand that it looked at.
	Gave, Got Card
	Seen      Hand
}

// Aims reports whether a seat is the move's target.
func (m Move) Aims(seat int) bool { return m.Aimed && m.Verb != Swap && int(m.At) == seat }

// Chose is the seats that chose an action.
func (r *Round) Chose(verb Verb) (seats game.Seats) {
	for seat := range r.Moves {
		if r.Moves[seat].Verb == verb {
			seats = seats.With(seat)
		}
	}
	return seats
}

// Voted reports whether a vote has been held.
func (r *Round) Voted() bool { return r.Votes[0] != Unseen }

// Against counts the votes against a seat.
func (r *Round) Against(seat int) (votes int) {
	for _, card := range r.Votes {
		if card.Against(seat) {
			votes++
		}
	}
	return votes
}

// Order lists the seats in the order that their moves resolve.
func (r *Round) Order(yield func(seat int) bool) {
	for verb := Detonate; verb <= Swap; verb++ {
		for seat := range r.Chose(verb).All() {
			if !yield(seat) {
				return
			}
		}
	}
}

func (s *State) round() *Round { return &s.rounds[s.played-1] }
func (s *State) move() *Move   { return &s.round().Moves[s.actor] }

// suspectOf is the seat that a seat was shown.
func (s *State) suspectOf(seat int) int {
	if seat == s.outliar {
		return s.decoy
	}
	return s.outliar
}
