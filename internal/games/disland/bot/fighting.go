package bot

import "github.com/parlor/parlor/internal/games/disland"

func (p *position) attackWorth(chosen int) int {
	total, target := 0, int(p.Now.Parts[chosen].Double)
	for member := range p.Squad(p.seat).Without(chosen).All() {
		total += p.points[member] + p.Now.Parts[member].Boost
	}
	worth := p.blowWorth(p.seat, target, total)
	if p.Now.Parts[p.seat].Allies.Has(target) && p.pursues(disland.FruitKnife) || p.Party && p.wanted(p.me.Cell).Has(target) {
		return worth + p.urgency()
	}
	return worth - when(p.Allies(p.seat).Has(target), goodwill)
}

// blowWorth is what this player gains from a squad's attack, once the target has shared it out.
func (p *position) blowWorth(top, target, total int) (worth int) {
	if p.Now.Parts[target].Effect == disland.MatterEater || p.Party && p.Devourers(top, target) != 0 {
		return 0
	}
	victims, hurts := p.Sharers(top, target).With(target), false
	for victim := range victims.All() {
		// The remainder may go to a leader instead, which seldom changes the choice.
		damage := total/victims.Len() + when(victim == target, total%victims.Len())
		if damage == 0 || p.Now.Parts[victim].Effect == disland.EnergyField {
			continue
		}
		worth += p.harmWorth(victim, damage)
		if top == p.seat && victim != p.seat {
			hurts = true
			worth += when(!p.Party && p.pursues(disland.Handgun) && !p.me.Victims.Has(victim) && damage >= p.healthLeft(victim), p.urgency())
		}
	}
	return worth + when(hurts, goodwill+1+when(p.shortfall() > 0, p.urgency()))
}

// incoming is the damage to expect from the attacks that are on the table.
func (p *position) incoming() int {
	damage := 0
	for attacker := range p.attackers().All() {
		damage += point * p.points[attacker]
	}
	// The weak are attacked most.
	damage = damage * (2 + when(p.me.Health <= 3, 1)) / (2 * max(1, p.Near(p.seat).Len()))
	return min(damage, point*p.me.Health)
}

func (p *position) boostWorth(attack int) int {
	strikes := p.Now.Parts[p.seat].Card == disland.Attack && p.InReach(p.seat) != 0
	return when(strikes, attack*point/2+min(attack, max(0, p.shortfall()-p.points[p.seat]))*point) +
		min((disland.AdrenalinePoints-attack)*point, p.incoming())
}
