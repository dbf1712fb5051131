package game

import "time"

// Advancer is rules that take steps of their own. Without it, a deal in play must always wait for someone.
type Advancer[S, E any] interface {
	// Advance yields at least one event for a deal in play that waits for nobody. Each call gets fresh
	// dice, which follow from the deal's seed and are checked with the record.
	Advance(s *S, dice *Dice, out []E) []E
}

// Series is rules whose match has several deals. Without it, the first deal must be the last.
type Series[S, E any] interface {
	// Prior is the state before the deal that begins with this event. So a deal's first event carries
	// all that it inherits, such as the scores, and one deal can be stored, replayed and checked alone.
	Prior(opening E) S
}

// Defaulter is rules that know a safe answer. Without it, the first legal action is the default.
type Defaulter[S any, A Action] interface {
	// Default is the legal answer that is played for a waiting seat whose time runs out.
	Default(s *S, seat int) A
}

// Validator is rules that read and check answers themselves, to give finer reasons or to be quicker.
// Without it, an answer must be the String of a legal action.
type Validator[S any, A Action] interface {
	// Parse reads an action, legal or not. It refuses any other text with a [*Refusal].
	Parse(text string) (A, error)
	// Validate returns nil for a waiting seat's legal action, and a [*Refusal] for any other.
	Validate(s *S, seat int, action A) error
}

// Pacer is rules that tell a table how to pace them. Without it, a table advances at once, and always
// says whom it waits for.
type Pacer[S any] interface {
	// Tempo paces the present moment of a deal. It must follow from public facts alone.
	Tempo(s *S) Tempo
}

// Tempo is the pacing of one moment of a deal.
type Tempo struct {
	// Rest is how long people need to take in what just happened, before the next Advance. After a
	// deal, it can lengthen the pause at a table of bots alone, and bots hold their reactions for half of it.
	Rest time.Duration
	// Secret marks a moment at which being asked gives something away, whether or not anyone is. The
	// table does not say whom it waits for, takes as long whether or not a bot is asked, and sometimes
	// pauses for nobody.
	Secret bool
}

// PrivateChat is rules that let some seats talk apart from the rest.
type PrivateChat[S any] interface {
	// Channels lists the groups of seats that may talk in private now.
	Channels(s *S) []Seats
}

// Teller is rules that tell viewers what happened, as well as showing them how things stand.
type Teller[S, E any] interface {
	// Tell is what a viewer is sent, as JSON, of an event that was just applied, or nil for nothing.
	Tell(s *S, event E, viewer Viewer) any
}

// Reactor is a [Teller] that says what is worth a bot's [Reaction]. Without it, bots react only to a deal's scores.
type Reactor[V any] interface {
	// React is how a seat takes an event that was just applied, or "". It gets a spectator's view, and what
	// Tell gave that spectator, so it can give nothing away. The table shows only some of the reactions.
	React(view *V, told any, seat int) Reaction
}

// Presenter is rules whose view is shaped for their bots, and is sent in another shape.
type Presenter[V any] interface {
	// Show turns a view into the value that is sent as JSON.
	Show(view *V) any
}

// Incremental is a [Presenter] that saves a table work. A table keeps each value that it sent, to find what
// is new in the next, and so it copies all that other rules give it. It copies nothing for these rules.
// In return, nothing that View, Show, ShowAfter, Tell or Scores gave may change afterwards, so a shown
// value must point into neither the state nor the view.
type Incremental[V any] interface {
	Presenter[V]
	// ShowAfter gives what Show would, and may share parts of last: the latest value that the same
	// viewer was shown of the same deal. spare is nil, or a shown value of any game that is no longer
	// used, whose own fields may be overwritten.
	ShowAfter(view *V, last, spare any) any
}
