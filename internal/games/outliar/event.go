package outliar

import "github.com/parlor/parlor/game"

// Event is one change of state. Its JSON is what records store, so no name or meaning here may
// ever change.
type Event struct {
	Kind eventKind `json:"kind"`
	Seat uint8     `json:"seat,omitempty"`
	Verb Verb      `json:"verb,omitzero"`
	At   uint8     `json:"at,omitempty"`
	Card Card      `json:"card,omitzero"`
	Got  Card      `json:"got,omitzero"`

	// These are never changed.
	Deal    *deal    `json:"deal,omitempty"`
	Outcome *Outcome `json:"outcome,omitempty"`
}

type eventKind uint8

const (
	// dealt also begins the first round.
	dealt eventKind = iota
	roundBegun
	// sealedAnswer is a seat's choice, vote or gift, which nobody else sees yet.
	sealedAnswer
	revealed
	voteCalled
	tallied
	// called begins a seat's move, and aimed gives it a target or a place.
	called
	aimed
	took
	// exchanged gives the seat's Card to its target or the pile, and Got to the seat.
	exchanged
	ended
)

var eventNames = []string{"deal", "round", "answer", "reveal", "vote", "tally", "call", "aim", "take", "exchange", "end"}

func (k eventKind) MarshalText() ([]byte, error) { return []byte(eventNames[k]), nil }
func (k *eventKind) UnmarshalText(text []byte) error {
	return game.ReadName(k, "kind", eventNames, text)
}

type deal struct {
	Game    int    `json:"game"`
	Scores  []int  `json:"scores"`
	Outliar int    `json:"outliar"`
	Decoy   int    `json:"decoy"`
	Hands   []Hand `json:"hands"`
	Pile    []Card `json:"pile"`
}
