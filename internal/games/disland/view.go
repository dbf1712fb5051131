package disland

import (
	"iter"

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

// Imagine is a state that the viewer cannot tell from the real one, for a rollout that keeps no
// log. The guesses must fill in every player's Private, Laid and Handed too while cards are face
// down. Whoever has answered the open question is asked again.
func (v *View) Imagine(guesses *[MaxSeats]Private) State {
	s := State{Public: v.Public, quiet: true}
	for seat := range s.secrets {
		s.secrets[seat].Private = guesses[seat]
	}
	if s.Ask.together() {
		s.Asked = s.askedTogether(s.Ask)
	}
	return s
}
