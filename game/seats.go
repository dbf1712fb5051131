package game

import (
	"iter"
	"math/bits"
)

// MaxSeats is the size of the largest table that a game may ask for.
const MaxSeats = 64

// Spectator is the seat of a viewer who has none.
const Spectator = -1

// Viewer is someone who is shown a game.
type Viewer struct {
	// Seat counts from 0, or is Spectator.
	Seat int
	// Open lays every secret bare, for a replay or an abandoned game.
	Open bool
}

// Sees reports whether the viewer may know a seat's own secrets.
func (v Viewer) Sees(seat int) bool { return v.Open || v.Seat == seat }

// Seats is a set of seats, with bit n for seat n. Its zero value is empty, and & and | combine sets.
type Seats uint64

// SeatsOf is the set of the given seats.
func SeatsOf(seats ...int) Seats {
	var set Seats
	for _, seat := range seats {
		set = set.With(seat)
	}
	return set
}

// Everyone is the set of all seats at a table of n.
func Everyone(n int) Seats { return Seats(1)<<n - 1 }

// Has reports whether a seat is in the set. Spectator never is.
func (s Seats) Has(seat int) bool { return s>>uint(seat)&1 != 0 }

// With is the set with a seat added.
func (s Seats) With(seat int) Seats { return s | 1<<uint(seat) }

// Without is the set with a seat taken out.
func (s Seats) Without(seat int) Seats { return s &^ (1 << uint(seat)) }

// Len is the number of seats in the set.
func (s Seats) Len() int { return bits.OnesCount64(uint64(s)) }

// First is the lowest seat of a set that is not empty.
func (s Seats) First() int { return bits.TrailingZeros64(uint64(s)) }

// All yields the seats in ascending order.
func (s Seats) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; s != 0; s &= s - 1 {
			if !yield(s.First()) {
				return
			}
		}
	}
}

// List is the seats in ascending order. It is never nil, so it is sent as an array.
func (s Seats) List() []int {
	list := make([]int, 0, s.Len())
	for seat := range s.All() {
		list = append(list, seat)
	}
	return list
}
