package outliar

import "github.com/parlor/parlor/game"

// View is what one viewer has seen. Nothing in it tells the outliar from an insider.
type View struct {
	House *House
	// Seat and Suspect are game.Spectator for a spectator.
	Seat, Suspect int
	Game          int
	Step          Step
	// Actor is the seat whose move is being resolved, from Targeting on.
	Actor  int
	Hand   Hand
	Sealed Action

	// Outcome is set once the game has ended. Secrets is set then too, and for an open view.
	Outcome *Outcome
	Secrets *Secrets

	played int
	rounds [mostRounds]Round
}

// Rounds is the game so far, the present round last. Cards that the viewer did not see are Unseen.
func (v *View) Rounds() []Round { return v.rounds[:v.played] }

func (h *House) View(s *State, viewer game.Viewer, v *View) {
	// Field by field, to leave the unplayed rounds' memory alone.
	v.House, v.Seat, v.Game, v.Step, v.Actor = h, viewer.Seat, s.game, s.step, s.actor
	v.Suspect, v.Hand, v.Sealed = game.Spectator, 0, Action{}
	if seat := viewer.Seat; seat != game.Spectator && s.played > 0 {
		v.Suspect, v.Hand, v.Sealed = s.suspectOf(seat), s.hands[seat], s.sealed[seat]
	}
	v.Outcome, v.Secrets, v.played = s.outcome, nil, s.played
	if s.played > 0 && (viewer.Open || s.outcome != nil) {
		v.Secrets = h.secrets(s)
	}
	for i := range s.played {
		v.rounds[i].Votes = s.rounds[i].Votes
		for seat, move := range s.rounds[i].Moves {
			v.rounds[i].Moves[seat] = move.seenBy(viewer, seat)
		}
	}
}

func (m Move) seenBy(viewer game.Viewer, mover int) Move {
	if viewer.Sees(mover) {
		return m
	}
	seen := Move{Verb: m.Verb, Aimed: m.Aimed, At: m.At, Done: m.Done}
	if m.Done && m.Aimed && m.Verb != Swap && viewer.Sees(int(m.At)) {
		seen.Gave, seen.Got = m.Gave, m.Got
	}
	return seen
}

func (h *House) secrets(s *State) *Secrets {
	secrets := &Secrets{Outliar: s.outliar, Decoy: s.decoy, Pile: append([]Card{}, s.pile[:h.Places()]...)}
	for _, hand := range s.hands[:h.Seats] {
		secrets.Hands = append(secrets.Hands, hand.Cards())
	}
	return secrets
}

// Pile is the cards that the viewer laid in the pile, where nobody has swapped since.
func (v *View) Pile() (pile [mostPlaces]Card) {
	for i := range v.played {
		for _, move := range v.rounds[i].Moves {
			if move.Verb == Swap && move.Done {
				pile[move.At] = move.Gave
			}
		}
	}
	return pile
}
