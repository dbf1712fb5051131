package table

import (
	"slices"

	"github.com/parlor/parlor/game"
)

// Why a token no longer holds its seat.
const (
	removed = "removed"
	moved   = "moved"
	left    = "left"
	// recovered is a seat that the host gave to its player's new device.
	recovered = "recovered"
)

// departure lets a token's holder be told what became of its seat, whenever it next looks.
type departure struct {
	// Key is cut short, since each change stores the whole room.
	Key Key    `json:"key"`
	Why string `json:"why"`
	// By is the name of the host who removed or recovered it.
	By string `json:"by,omitempty"`
}

func (r *room) depart(key Key, why, by string) {
	r.Departures = Latest(r.listLimit(), r.Departures, departure{key.Short(), why, by})
}

// vacate empties a person's seat.
func (r *room) vacate(at int, why, by string) {
	r.depart(r.Seats[at].Key, why, by)
	r.shelveTally(at)
	r.Seats[at] = seat{}
	// Nobody could open it again.
	r.Locked = r.Locked && slices.ContainsFunc(r.Seats, seat.isPerson)
}

// departureOf is zero for a key that is not known to have held a seat.
func (r *room) departureOf(key Key) departure {
	for _, gone := range slices.Backward(r.Departures) {
		if gone.Key == key.Short() {
			return gone
		}
	}
	return departure{}
}

// noSeat refuses a key that holds none.
func (r *room) noSeat(key Key) error {
	refusal := &game.Refusal{Code: BadToken, Message: "this token holds no seat at this table"}
	if gone := r.departureOf(key); gone.Why != "" {
		if refusal.Details = map[string]string{"why": gone.Why}; gone.By != "" {
			refusal.Details["by"] = gone.By
		}
	}
	return refusal
}
