package disland

import "github.com/parlor/parlor/game"

// CanJoin reports whether a player may still become a partner. By the original rules, one who has led may not.
func (p *Public) CanJoin(seat int) bool { return p.Party || p.Players[seat].TimesLed == 0 }

// Courtable is the players to whom a seat may offer an alliance.
func (p *Public) Courtable(seat int) game.Seats {
	free := p.Where(func(other int) bool { return !p.Now.Parts[other].Barred })
	return (free &^ p.Allies(seat) &^ p.Under(Teleportation)).Without(seat)
}

// aimAt is the player whom an attack or an offer reaches, after saying so if that is another.
func (p *Public) aimAt(out []Event, target int) ([]Event, int) {
	double := int(p.Now.Parts[target].Double)
	if double != target {
		out = append(out, between(Redirected, target, double))
	}
	return out, double
}

func (h *House) answerOffer(s *State, out []Event) []Event {
	proposer := s.firstOf(s.Pending)
	invited := int(s.Now.Parts[proposer].Offer)
	mutual := s.Pending.Has(invited) && int(s.Now.Parts[invited].Offer) == proposer && s.Courtable(invited).Has(proposer)
	switch {
	case !s.Courtable(proposer).Has(invited):
		return append(out, lapse(proposer, invited, NotAllowed))
	case mutual && !h.Party:
		return append(out, question(AskLeader, game.SeatsOf(proposer, invited), proposer))
	case s.leadsDownTo(invited, proposer):
		return append(out, lapse(proposer, invited, Ring))
	case mutual:
		return append(out, between(Allied, proposer, invited).among(game.SeatsOf(proposer, invited)))
	}
	return h.prompt(s, out, AskAccept, invited, proposer)
}

func lapse(proposer, invited int, why Why) Event {
	return between(Lapsed, proposer, invited).because(why).among(game.SeatsOf(proposer))
}

// settleMutual resolves two offers to each other, once both have named a leader. Neither leads
// anyone yet, so no ring can close.
func (s *State) settleMutual() Event {
	one := s.Actor
	other := int(s.Now.Parts[one].Offer)
	both := game.SeatsOf(one, other)
	if s.secrets[one].sealed != s.secrets[other].sealed {
		return lapse(one, other, Disagreed).among(both)
	}
	leader := int(s.secrets[one].sealed.Number)
	return between(Allied, leader, both.Without(leader).First()).among(both)
}

// leavings ends the alliances that either member chose to leave.
func (s *State) leavings(out []Event) []Event {
	return s.partings(out, Left, func(a Alliance) (leavers game.Seats) {
		for member := range a.Members().All() {
			if s.secrets[member].sealed.Seats&a.Members() != 0 {
				leavers = leavers.With(member)
			}
		}
		return leavers
	})
}
