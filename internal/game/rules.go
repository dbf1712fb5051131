// Package game is the contract between a game's rules and everything that runs them:
// tables, records, the arena and bots' rollouts.
package game

import (
	"fmt"
	"time"
)

// Action is one answer to a prompt. Its String is the short form that programs send.
type Action interface {
	comparable
	fmt.Stringer
}

// Phase says what a match needs next.
type Phase uint8

const (
	// Undealt is a match before its first deal, or between two.
	Undealt Phase = iota
	// InPlay is a deal that waits for answers or can advance.
	InPlay
	// Over is a finished match.
	Over
)

// PhaseOf is the phase of a match from whether a deal is in play, and whether it is the last.
func PhaseOf(inDeal, last bool) Phase {
	switch {
	case inDeal:
		return InPlay
	case last:
		return Over
	default:
		return Undealt
	}
}

// Rules is a game under one set of house rules, for one number of seats. It is pure: no clock,
// I/O, goroutine or randomness but the deal's seed.
//
// S is the whole state, secrets included; assignment must clone it. A is an action. E is an
// event: it is stored as JSON, and its meaning never changes. V is what one viewer knows.
//
// Deal, Decide and Advance only read the state, and append events to the caller's buffer.
// Apply is the only change of state.
type Rules[S any, A Action, E, V any] interface {
	// Start is the state before the first deal.
	Start() S
	// Prior is the state in which the deal that begins with this event was dealt. A deal's first
	// event carries all that it inherits, so that one deal can be replayed and checked alone.
	Prior(opening E) S
	Phase(s *S) Phase
	// Scores holds each seat's points in the match so far.
	Scores(s *S) []float64

	// Deal begins a deal, and draws all of its chance from the seed. Old records' shuffles are
	// checked against it, so no revision may change it.
	Deal(s *S, seed Seed, out []E) []E
	// Waiting is the seats with an open prompt. A prompt closes when its seat answers, or when
	// its answer can no longer matter. While it is open, its legal actions stay the same.
	Waiting(s *S) Seats
	// Legal lists the answers to a seat's open prompt, at least one, in a fixed order.
	Legal(s *S, seat int, out []A) []A
	// Default is the safe answer for a seat that runs out of time.
	Default(s *S, seat int) A
	// Decide takes an answer from a waiting seat and yields at least one event, or a *Refusal
	// that says why not. An answer that is one of several is only sealed here.
	Decide(s *S, seat int, action A, out []E) ([]E, error)
	// Advance takes the next step of a deal that waits for nobody, and yields at least one
	// event. This is where sealed answers resolve, by the rules and never by arrival.
	Advance(s *S, out []E) []E
	// Apply does no validation, scoring or drawing, so old records outlive a corrected rule.
	Apply(s *S, event E)

	// View overwrites view, field by field, with what the viewer has seen and may remember.
	View(s *S, viewer Viewer, view *V)

	Edge[S, A, E, V]
}

// Edge is the part of the rules that only a table needs. Strings and JSON exist only here.
type Edge[S any, A Action, E, V any] interface {
	// Parse reads an action's String. It refuses anything else with a *Refusal.
	Parse(action string) (A, error)
	// Show turns a view into the value that is sent as JSON, which nothing may change afterwards:
	// it must not point into the view or the state.
	Show(view *V) any
	// Tell is what a viewer hears of an event that was just applied to s: nil, unless the game
	// builds a value for it.
	Tell(s *S, event E, viewer Viewer) any
	Tempo(s *S) Tempo
	// Channels lists the groups of seats that may talk in private now.
	Channels(s *S) []Seats
}

// Incremental is optional, and makes showing cheaper. Without it, a view that holds a log is built
// whole at each step, and a deal costs the square of its length.
type Incremental[V any] interface {
	// ShowAfter gives what Show would, and may share parts of last: the latest value that the same
	// viewer was shown of the same deal. spare is nil, or a shown value of any game that is no longer
	// used, whose own fields may be overwritten.
	ShowAfter(view *V, last, spare any) any
}

// Tempo tells a table how to pace a moment of a deal. It must follow from public facts alone.
type Tempo struct {
	// Rest is how long people need to take in what just happened, before the next Advance.
	Rest time.Duration
	// Secret marks a moment at which having a prompt gives something away, whether or not one is
	// open. The table does not say whom it waits for, takes as long whether or not a bot is asked,
	// and sometimes pauses for nobody.
	Secret bool
}
