package disland

import (
	"slices"

	"github.com/parlor/parlor/game"
)

// Alliance (同盟) joins a leader (リーダー) and a partner (仲間).
type Alliance struct{ Leader, Partner uint8 }

// Members is both of them.
func (a Alliance) Members() game.Seats { return game.SeatsOf(int(a.Leader), int(a.Partner)) }

// Alliances lists them, the oldest first.
func (p *Public) Alliances() []Alliance { return p.alliances[:p.allianceCount] }

// Partners is the players that a seat leads.
func (p *Public) Partners(seat int) (partners game.Seats) {
	for _, a := range p.Alliances() {
		if int(a.Leader) == seat {
			partners = partners.With(int(a.Partner))
		}
	}
	return partners
}

// Allies is a seat's direct allies.
func (p *Public) Allies(seat int) (allies game.Seats) {
	for _, a := range p.Alliances() {
		if a.Members().Has(seat) {
			allies |= a.Members()
		}
	}
	return allies.Without(seat)
}

// OldestLeader is the first of some players to have become a seat's leader, or Nobody.
func (p *Public) OldestLeader(seat int, among game.Seats) int {
	for _, a := range p.Alliances() {
		if int(a.Partner) == seat && among.Has(int(a.Leader)) {
			return int(a.Leader)
		}
	}
	return Nobody
}

// leadsDownTo reports whether a chain of alliances runs from one player down to another.
func (p *Public) leadsDownTo(from, to int) bool {
	for partner := range p.Partners(from).All() {
		if partner == to || p.leadsDownTo(partner, to) {
			return true
		}
	}
	return false
}

// Squad is a player at the top and all whom it commands this turn.
func (p *Public) Squad(top int) game.Seats {
	return p.Where(func(seat int) bool { return int(p.Now.Parts[seat].Top) == top })
}

func (p *Public) ally(leader, partner int) {
	p.alliances[p.allianceCount] = Alliance{uint8(leader), uint8(partner)}
	p.allianceCount++
	p.Players[leader].TimesLed++
	for _, member := range [...]int{leader, partner} {
		player := &p.Players[member]
		player.AlliesNow++
		player.Friends |= p.Allies(member)
		player.MostAllies = max(player.MostAllies, p.Allies(member).Len())
	}
}

func (p *Public) part(leader, partner int) {
	ended := Alliance{uint8(leader), uint8(partner)}
	p.allianceCount = len(slices.DeleteFunc(p.Alliances(), func(a Alliance) bool { return a == ended }))
	p.Players[leader].AlliesNow--
	p.Players[partner].AlliesNow--
}

// partings ends each alliance for which by names someone.
func (p *Public) partings(out []Event, why Why, by func(Alliance) game.Seats) []Event {
	for _, a := range p.Alliances() {
		if seats := by(a); seats != 0 {
			out = append(out, Event{Kind: Parted, Seat: a.Leader, Other: a.Partner, Why: why, Seats: seats})
		}
	}
	return out
}

func (p *Public) mismatches(out []Event) []Event {
	return p.partings(out, CardsDiffer, func(a Alliance) game.Seats {
		if p.Now.Parts[a.Leader].Card == p.Now.Parts[a.Partner].Card {
			return 0
		}
		return a.Members()
	})
}

// commands says who obeys whom. It runs before the negotiations, so every alliance is from an
// earlier turn. By the party rules, only attacks are commanded.
func (p *Public) commands(out []Event) []Event {
	able := p.Where(func(seat int) bool { return !p.Now.Parts[seat].Shocked })
	if p.Party {
		able = p.playing(Attack)
	}
	for seat := range p.InTurnOrder(able) {
		top := seat
		for p.Now.Parts[top].Effect != Teleportation && p.OldestLeader(top, able) != Nobody {
			top = p.OldestLeader(top, able)
		}
		if top != seat {
			out = append(out, between(Commanded, seat, top))
		}
	}
	return out
}

// Channels lets the two members of each alliance talk.
func (*House) Channels(s *State) (channels []game.Seats) {
	for _, a := range s.Alliances() {
		channels = append(channels, a.Members())
	}
	return channels
}
