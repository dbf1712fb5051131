package bot

import "github.com/parlor/parlor/internal/games/disland"

// mutationWorth is what the card would bring now, less what keeping it is worth.
func (p *position) mutationWorth(action disland.Action) int {
	target := int(action.Number)
	if p.mutation.Targets() && p.Fizzles(p.seat, p.mutation, target) != disland.NoCause {
		return folly
	}
	gain := p.mutationGain(target)
	if gain <= 0 {
		return folly
	}
	// Machine Empathy gives the Grenade away, and its goal with it.
	return gain - p.reserve(p.mutation) - when(p.guards(disland.Grenade) && p.mutation != disland.MachineEmpathy, life)
}

// reserve is what a card is worth while it is held.
func (p *position) reserve(card disland.Mutation) int {
	if card == disland.NoMutation || card == disland.DeepProbe || card == disland.Hypersenses {
		return 0
	}
	return min(2*point, 3*p.turnsLeft())
}

// mutationGain takes the seat or the cell that the card would be declared with.
func (p *position) mutationGain(target int) int {
	rescue := when(p.stranded(p.seat), point*p.me.Health+point)
	switch p.mutation {
	case disland.Teleportation:
		return rescue + p.incoming() + p.cellWorth(disland.Cell(target))/4
	case disland.Charm, disland.Electroshock:
		return p.cardThreat(target, p.Now.Parts[target].Card) - 1
	case disland.MachineEmpathy:
		return p.exchangeGain(target)
	case disland.Polymorphism:
		return p.doubleGain(target, rescue)
	case disland.Telekinesis:
		gain := 0
		for cell := range p.Reach(target).All() {
			gain = max(gain, p.exileWorth(target, cell))
		}
		return gain
	case disland.Adrenaline:
		return max(p.boostWorth(0), p.boostWorth(2), p.boostWorth(3))
	case disland.EnergyField, disland.MatterEater:
		return p.incoming()
	case disland.Precognition:
		strikes := p.Now.Parts[p.seat].Card != disland.Attack && p.me.Hand[disland.Attack] > 0
		return when(p.me.Hand[disland.Move] > 0, rescue) + when(strikes, p.cardWorth(disland.Attack)/2)
	case disland.DeepProbe:
		return p.rivalry(target)
	case disland.Hypersenses:
		return p.within(1).Len()
	case disland.Empathy:
		return p.incoming() * (point + p.rivalry(target)) / (3 * point)
	case disland.Levitate:
		return rescue + when(p.Sinks(p.me.Cell) && p.Reach(p.seat) == 1<<p.me.Cell, life)
	case disland.MentalBlast:
		return p.harmWorth(target, disland.BlastDamage)
	default:
		gain := 0
		for victim := range p.within(1).All() {
			gain += p.harmWorth(victim, disland.FireDamage)
		}
		return gain
	}
}

// exileWorth is the gain from pushing a player to a cell: into the sea, or out of reach.
func (p *position) exileWorth(seat int, cell disland.Cell) int {
	card := p.Now.Parts[seat].Card
	drowns := when(p.Sinks(cell), 1) - when(p.Sinks(p.Players[seat].Cell), 1)
	return when(card != disland.Move, drowns*p.drownWorth(seat)) +
		when(card == disland.Attack && !p.Range(cell).Has(p.me.Cell), p.cardThreat(seat, card)) + when(cell != disland.Centre, 1)
}

func (p *position) doubleGain(target, rescue int) int {
	switch {
	case p.Beside(p.seat).Has(target):
		return p.incoming() * (p.Players[target].Health - p.me.Health) / 3
	case p.Sinks(p.Players[target].Cell):
		return 0
	}
	return rescue + p.incoming() - p.dangerAt(p.Players[target].Cell)/2
}

// exchangeGain hands over a goal or a quota that will not be met, as late as it can.
func (p *position) exchangeGain(target int) int {
	if p.house.SwapBack {
		return when(p.Now.Parts[p.seat].Card == disland.Attack && p.Near(p.seat) != 0, point*(p.points[target]-p.points[p.seat]))
	}
	if p.turnsLeft() > 0 {
		return point * (p.points[target] - p.points[p.seat]) / 2
	}
	// The new weapon's goal is met about half of the time.
	owed := p.house.Reckon(p.me, p.weapon, p.dealt)
	return life*(owed.GoalPenalty+owed.QuotaPenalty-max(0, p.points[target]-p.dealt)) - life/2 + p.rivalry(target)
}
