package disland

import "github.com/parlor/parlor/game"

// Event is one change of state. Its JSON is what records store, so no name or meaning here may
// ever change.
type Event struct {
	Kind  Kind  `json:"kind"`
	Seat  uint8 `json:"seat,omitempty"`
	Other uint8 `json:"other,omitempty"`
	// Seats is stored as a number, with a bit for each seat.
	Seats    game.Seats `json:"seats,omitempty"`
	Cell     Cell       `json:"cell,omitempty"`
	Card     Card       `json:"card,omitzero"`
	Mutation Mutation   `json:"mutation,omitzero"`
	Why      Why        `json:"why,omitzero"`
	Step     Step       `json:"step,omitzero"`
	Ask      Ask        `json:"ask,omitzero"`
	Action   Action     `json:"action,omitzero"`
	Amount   int        `json:"amount,omitempty"`

	// These are never changed.
	Deal    *Deal    `json:"deal,omitempty"`
	Outcome *Outcome `json:"outcome,omitempty"`
}

// Deal is a game's chance, and what it inherits.
type Deal struct {
	Game      int        `json:"game"`
	Shares    []int      `json:"shares"`
	Weapons   []Weapon   `json:"weapons"`
	Mutations []Mutation `json:"mutations"`
	// Cells is where each seat starts, if not on the centre, and First the first player of turn 1.
	Cells []int `json:"cells,omitempty"`
	First int   `json:"first,omitempty"`
}

// Kind says what an event is. The kinds before TurnBegun are secret or mere bookkeeping, and are
// told to nobody. The rest are public, and make up the log; wire.go says what their fields mean.
type Kind uint8

const (
	dealt Kind = iota
	// stepped begins a Step, with Seats pending.
	stepped
	// asked opens an Ask to Seats, about Seat.
	asked
	// answered seals Seat's Action.
	answered
	// laid settles Seat's face-down Card, and handed gives the two cards of its Action to a partner.
	laid
	handed
	// credited adds Amount to the damage that Seat has dealt.
	credited
	// landed closes an attack.
	landed

	TurnBegun
	Returned
	Refilled
	Shown
	Parted
	Declared
	Mutated
	Fizzled
	Commanded
	Idled
	Redirected
	Offered
	Allied
	Lapsed
	Attacked
	Allowed
	Voided
	Harmed
	Blocked
	Moved
	Shifted
	Absorbed
	Wounded
	Died
	Sank
	Floated
	SwappedBack
	Marked
	Ended
)

var kindNames = []string{
	"deal", "step", "ask", "answer", "lay", "hand", "credit", "land",
	"turn", "returned", "refilled", "shown", "parted", "declared", "mutated", "fizzled", "commanded", "idled",
	"redirected", "offered", "allied", "lapsed", "attacked", "allowed", "voided", "harmed", "blocked", "moved",
	"shifted", "absorbed", "wounded", "died", "sank", "floated", "swapped_back", "marked", "ended",
}

// Why is an event's cause.
type Why uint8

const (
	NoCause Why = iota
	CardsDiffer
	Left
	Out
	Immune
	OutOfRange
	WasCharmed
	Refused
	NotAllowed
	Ring
	Disagreed
	Hit
	Share
	Remainder
	Blast
	Fire
	Damage
	Drowned
)

var whyNames = []string{
	"", "cards_differ", "left", "out", "immune", "out_of_range", "charmed", "refused", "not_allowed", "ring",
	"disagreed", "hit", "share", "remainder", "blast", "fire", "damage", "drowned",
}

func (k Kind) MarshalText() ([]byte, error)     { return []byte(kindNames[k]), nil }
func (w Why) MarshalText() ([]byte, error)      { return []byte(whyNames[w]), nil }
func (k *Kind) UnmarshalText(text []byte) error { return game.ReadName(k, "kind", kindNames, text) }
func (w *Why) UnmarshalText(text []byte) error  { return game.ReadName(w, "why", whyNames, text) }

func about(kind Kind, seat int) Event { return Event{Kind: kind, Seat: uint8(seat)} }

func between(kind Kind, seat, other int) Event {
	return Event{Kind: kind, Seat: uint8(seat), Other: uint8(other)}
}

func (e Event) because(why Why) Event        { e.Why = why; return e }
func (e Event) of(amount int) Event          { e.Amount = amount; return e }
func (e Event) among(seats game.Seats) Event { e.Seats = seats; return e }

func begin(step Step, pending game.Seats) Event {
	return Event{Kind: stepped, Step: step, Seats: pending}
}

func question(ask Ask, seats game.Seats, actor int) Event {
	return Event{Kind: asked, Ask: ask, Seats: seats, Seat: uint8(actor)}
}
