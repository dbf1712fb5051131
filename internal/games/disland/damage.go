package disland

import "github.com/parlor/parlor/game"

// landDamage lands the turn's damage together.
func (p *Public) landDamage(out []Event) []Event {
	var damage [MaxSeats]int
	for seat := range p.InTurnOrder(p.Living) {
		part := &p.Now.Parts[seat]
		damage[seat] += part.Damage
		// Halved from its own damage alone, since damage moves only once.
		if half, bearer := part.Damage/2, int(part.Aim); part.Effect == Empathy && half > 0 {
			out = append(out, between(Shifted, seat, bearer).of(half))
			if damage[seat] -= half; p.Now.Parts[bearer].Effect == EnergyField {
				out = append(out, between(Blocked, bearer, seat).of(half).because(Damage))
			} else {
				damage[bearer] += half
			}
		}
	}
	var dying game.Seats
	for seat := range p.InTurnOrder(p.Living) {
		absorbed := min(damage[seat], p.Now.Parts[seat].Padding)
		if absorbed > 0 {
			out = append(out, about(Absorbed, seat).of(absorbed))
		}
		if wound := damage[seat] - absorbed; wound > 0 {
			if out = append(out, about(Wounded, seat).of(wound)); wound >= p.Players[seat].Health {
				dying = dying.With(seat)
			}
		}
	}
	return p.deaths(out, dying, Damage)
}

func (p *Public) deaths(out []Event, dying game.Seats, why Why) []Event {
	var gone game.Seats
	for seat := range p.InTurnOrder(dying) {
		death := about(Died, seat).because(why).of(p.Players[seat].Lives - 1)
		if why == Damage {
			death.Seats = p.Now.Parts[seat].HurtBy
		}
		if out = append(out, death); death.Amount == 0 {
			gone = gone.With(seat)
		}
	}
	return p.partings(out, Out, func(a Alliance) game.Seats { return a.Members() & gone })
}

func (p *Public) sink(out []Event) []Event {
	if p.Marked == Centre {
		return out
	}
	out = append(out, Event{Kind: Sank, Cell: p.Marked})
	standing, floating := p.On(1<<p.Marked), p.Under(Levitate)
	for seat := range p.InTurnOrder(standing & floating) {
		out = append(out, about(Floated, seat))
	}
	return p.deaths(out, standing&^floating, Drowned)
}

// swapBack undoes the turn's exchanges of weapons, the last first.
func (p *Public) swapBack(out []Event) []Event {
	for i := p.Now.swapCount - 1; i >= 0; i-- {
		user := int(p.Now.swaps[i])
		out = append(out, between(SwappedBack, user, int(p.Now.Parts[user].Aim)))
	}
	return out
}
