package disland

import "github.com/parlor/parlor/game"

// InReach is the players whom a squad's top may attack.
func (p *Public) InReach(top int) game.Seats { return p.Near(top) &^ p.Under(Teleportation) }

func (h *House) attackPoints(s *State, seat int) int {
	return h.Points[s.secrets[seat].Weapon] + s.Now.Parts[seat].Boost
}

// attack leaves out only the member that was chosen as the target, so one that Polymorphism turns
// on its own squad does full damage.
func (h *House) attack(s *State, out []Event, top, chosen int) []Event {
	members, total := s.Squad(top).Without(chosen), 0
	for member := range members.All() {
		total += h.attackPoints(s, member)
	}
	out, target := s.aimAt(out, chosen)
	return append(out, between(Attacked, top, target).among(members).of(total))
}

// tally counts an attack toward its members' goals, whatever comes of it.
func (p *Public) tally(blow Blow) {
	for member := range blow.Members.All() {
		player := &p.Players[member]
		if p.Now.Parts[blow.Target].Allies.Has(member) {
			player.AllyAttacks++
		}
		player.noteAttack(blow.Target)
	}
	p.Players[blow.Target].AttackedBy |= blow.Members.Without(blow.Target)
}

// Devourers is the Matter Eaters who void a squad's attack on a target without being asked.
func (p *Public) Devourers(top, target int) game.Seats {
	if p.Party {
		return p.Under(MatterEater) & (p.Allies(target) &^ p.Squad(top)).With(target)
	}
	return p.Under(MatterEater) & p.On(1<<p.Players[top].Cell) & game.SeatsOf(target)
}

// resolveBlow puts an attack to each Matter Eater on its cell, and then shares it out.
func (h *House) resolveBlow(s *State, out []Event) []Event {
	blow := s.Now.Blow
	if devourers := s.Devourers(blow.Top, blow.Target); devourers != 0 {
		return append(out, between(Voided, s.firstOf(devourers), blow.Top))
	}
	eaters := s.Under(MatterEater) & s.On(1<<s.Players[blow.Top].Cell)
	// An eater who made the attack has chosen already.
	if judges := eaters.Without(blow.Top) &^ blow.Allowed; judges != 0 && !h.Party {
		return h.prompt(s, out, AskVoid, s.firstOf(judges), blow.Top)
	}
	start := len(out)
	out = s.share(out, blow)
	var hurt game.Seats
	for _, event := range out[start:] {
		if event.Kind == Harmed {
			hurt = hurt.With(int(event.Seat))
		}
	}
	for member := range blow.Members.All() {
		if hurt.Without(member) != 0 {
			out = append(out, about(credited, member).of(h.attackPoints(s, member)))
		}
	}
	return append(out, Event{Kind: landed})
}

// Sharers is the allies who would share a squad's attack on a target.
func (p *Public) Sharers(top, target int) game.Seats {
	return p.Allies(target) &^ p.Squad(top) &^ p.Under(Teleportation)
}

func (p *Public) share(out []Event, blow Blow) []Event {
	allies := p.Sharers(blow.Top, blow.Target)
	part := func(seat, amount int, why Why) {
		if amount > 0 {
			out = p.harm(out, between(Harmed, seat, blow.Top).of(amount).because(why).among(blow.Members.Without(seat)))
		}
	}
	if allies == 0 {
		part(blow.Target, blow.Total, Hit)
		return out
	}
	sharers := allies.With(blow.Target)
	for seat := range p.InTurnOrder(sharers) {
		part(seat, blow.Total/sharers.Len(), Share)
	}
	leader := blow.Target
	if p.Partners(blow.Target)&allies == 0 {
		leader = p.OldestLeader(blow.Target, allies)
	}
	part(leader, blow.Total%sharers.Len(), Remainder)
	return out
}

// harm adds damage for the turn's end, unless an Energy Field blocks it.
func (p *Public) harm(out []Event, harmed Event) []Event {
	if p.Now.Parts[harmed.Seat].Effect == EnergyField {
		harmed.Kind = Blocked
	}
	return append(out, harmed)
}
