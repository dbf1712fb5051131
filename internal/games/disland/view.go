package disland

import (
	"github.com/parlor/parlor/game"
)

// View is what one viewer knows.
type View struct {
	House *House
	// Seat is game.Spectator for a spectator.
	Seat int
	Public
	// Known holds what the viewer knows of each player's hidden cards.
	Known [MaxSeats]Private
	// Whole is the players all of whose secrets are in Known.
	Whole  game.Seats
	Sealed Action
	pairs  *pair
}

func (h *House) View(s *State, viewer game.Viewer, v *View) {
	*v = View{House: h, Seat: viewer.Seat, Public: s.Public}
	var own secrets
	if viewer.Seat != game.Spectator {
		own = s.secrets[viewer.Seat]
	}
	v.Sealed, v.pairs = own.sealed, own.pairs
	for seat := range h.Seats {
		hidden, known := &s.secrets[seat], &v.Known[seat]
		if viewer.Sees(seat) || s.Outcome != nil {
			*known, v.Whole = hidden.Private, v.Whole.With(seat)
			continue
		}
		if own.sawWeapons.Has(seat) {
			known.Weapon = hidden.Weapon
		}
		if own.sawMutations.Has(seat) {
			known.Mutation = hidden.Mutation
		}
		if picker := int(s.Now.Parts[seat].Picker); picker != Nobody && picker == viewer.Seat &&
			(s.Now.Settled.Has(seat) || s.PicksFor(picker) == seat) {
			known.Handed, known.Laid = hidden.Handed, hidden.Laid
		}
	}
}
