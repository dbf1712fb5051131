package game

import "fmt"

// Action is one answer to a seat's question. Its String is what programs send and records keep: a
// word, and then any arguments with spaces between, such as "bid 3 4".
type Action interface {
	comparable
	fmt.Stringer
}

// Phase says what a match needs next.
type Phase uint8

const (
	// Undealt is a match before its first deal, or between two.
	Undealt Phase = iota
	// InPlay is a deal that has begun and not ended.
	InPlay
	// Over is a finished match.
	Over
)

// PhaseOf is the phase of a match, from whether a deal is in play and whether the last one has been dealt.
func PhaseOf(inDeal, lastDealt bool) Phase {
	switch {
	case inDeal:
		return InPlay
	case lastDealt:
		return Over
	default:
		return Undealt
	}
}

// Rules is a game under one set of house rules, for one number of seats.
//
// S is the whole state, secrets included, and its zero value is a match before the first deal. A is
// an action. E is an event, which is stored as JSON and never changes its meaning. V is what one
// viewer knows, which is sent as JSON. All four are plain data, with no function or channel inside.
//
// Only Apply changes the state. A method with a parameter named out appends to it, and returns it.
type Rules[S any, A Action, E, V any] interface {
	// Phase says whether a deal is in play, and whether another will follow.
	Phase(s *S) Phase
	// Scores lists each seat's points in the match so far. Everyone is shown them.
	Scores(s *S) []float64

	// Deal yields the events that begin a deal. Records are checked against it for ever, so the same
	// dice must give the same events in every revision.
	Deal(s *S, dice *Dice, out []E) []E
	// Waiting is the seats that have a question open. It is empty outside a deal.
	Waiting(s *S) Seats
	// Legal lists the answers to a waiting seat's question, at least one, in a fixed order. They stay
	// the same until that question closes.
	Legal(s *S, seat int, out []A) []A
	// Decide yields at least one event for a waiting seat's legal answer. Where several seats are
	// asked at once, it should only seal the answer, and leave the outcome to an [Advancer].
	Decide(s *S, seat int, action A, out []E) []E
	// Apply changes the state by one event. It checks and scores nothing, so that stored games still
	// open after a rule is corrected.
	Apply(s *S, event E)

	// View overwrites view with what the viewer has seen and may remember. Build it field by field, and
	// copy what you take: it must not point into the state.
	View(s *S, viewer Viewer, view *V)
}
