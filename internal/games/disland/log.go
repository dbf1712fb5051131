package disland

import (
	"iter"

	"github.com/parlor/parlor/game"
)

// logged is the public events so far, the latest first. It is never changed, so copies of a state
// can share it. It keeps only the fields that people are told, in half of an Event's room.
type logged struct {
	earlier            *logged
	number, amount     int32
	kind               Kind
	seat, other, seats uint8
	cell               Cell
	card               Card
	mutation           Mutation
	why                Why
	// The rest is what promises go by, and the event leaves out: whom an attack could have named, who chose for the
	// event's seat, whether a partner picked its card, and whether the event's cell was marked.
	reach          uint8
	top            int8
	picked, marked bool
	// central marks an attack from the centre or on it, for the arena.
	central bool
}

func (p *Public) addToLog(e Event) {
	part := &p.Now.Parts[e.Seat]
	p.log = &logged{
		earlier: p.log, number: int32(p.log.length() + 1), amount: int32(e.Amount), kind: e.Kind, seat: e.Seat, other: e.Other,
		seats: uint8(e.Seats), cell: e.Cell, card: e.Card, mutation: e.Mutation, why: e.Why,
		top: part.Top, picked: part.Picker != Nobody, marked: p.Sinks(e.Cell),
	}
	if e.Kind == Attacked {
		p.log.reach = uint8(p.InReach(int(e.Seat)))
		p.log.central = p.Players[e.Seat].Cell == Centre || p.Players[e.Other].Cell == Centre
	}
}

func (l *logged) event() Event {
	return Event{
		Kind: l.kind, Seat: l.seat, Other: l.other, Seats: game.Seats(l.seats), Cell: l.cell,
		Card: l.card, Mutation: l.mutation, Why: l.why, Amount: int(l.amount),
	}
}

func (l *logged) length() int {
	if l == nil {
		return 0
	}
	return int(l.number)
}

// History yields the public events so far, the latest first.
func (p *Public) History() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for entry := p.log; entry != nil; entry = entry.earlier {
			if !yield(entry.event()) {
				return
			}
		}
	}
}
