package engine

import "github.com/parlor/parlor/game"

// Transcript is a deal of a contest. With the seed, it is enough to play the deal again.
type Transcript struct {
	Moves   []Move
	Reasons []Reason
}

// Move is a seat's action, and what any seat said since the move before.
type Move struct {
	Seat   int
	Action string
	Said   []Said
}

// move is kept unspelled, since few deals are asked for. heard counts the statements before it.
type move[A game.Action] struct {
	seat, heard int
	action      A
}

func (c *contest[S, A, E, V]) Transcript() Transcript {
	t, heard := Transcript{Moves: make([]Move, len(c.moves))}, 0
	for i, made := range c.moves {
		t.Moves[i] = Move{Seat: made.seat, Action: made.action.String()}
		for ; heard < made.heard; heard++ {
			t.Moves[i].Said = append(t.Moves[i].Said, show(c.talk.said[heard]))
		}
	}
	if c.talk != nil {
		t.Reasons = c.talk.Explain(c.bots)
	}
	return t
}
