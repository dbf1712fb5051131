package bot

import (
	"math/rand/v2"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// greedy is the yardstick, and must never change. It plays for its goal and quota, attacks the
// weakest player in reach, leaves a marked cell, and looks no further than this turn.
type greedy struct{}

func (greedy) Choose(view *disland.View, legal []disland.Action, _ game.Budget, rng *rand.Rand) disland.Action {
	p := ownPosition(view)
	return policy(greedyScore).best(&p, legal, rng)
}

// greedyScore gives 0 to doing nothing.
func greedyScore(p *position, action disland.Action) int {
	other, cell := int(action.Number), disland.Cell(action.Number)
	switch action.Verb {
	case disland.DoPlay, disland.DoSwitch:
		return greedyCard(p, action.Cards[0])
	case disland.DoHand:
		return greedyCard(p, action.Cards[0]) + greedyCard(p, action.Cards[1])
	case disland.DoPick:
		return when(action.Cards[0] == p.laid, 1)
	case disland.DoUse, disland.DoUseOn, disland.DoTeleport:
		if p.guards(disland.Grenade) {
			return -1
		}
		return 2*greedyMutation(p, action) - 1
	case disland.DoCharm:
		return when(action.Cards[0] == disland.Negotiate, 1)
	case disland.DoPush:
		return when(p.Sinks(cell), 9) + disland.Distance(p.me.Cell, cell)
	case disland.DoBoost:
		return when(p.Now.Parts[p.seat].Card == disland.Attack, 2*other) - other
	case disland.DoOffer:
		return when(p.Actor == p.seat && p.needsAlly(), 2) - 1
	case disland.DoAccept:
		return when(!p.guards(disland.IcePick) && !p.pursues(disland.Crossbow), 2) - 1
	case disland.DoLead:
		return when((other == p.seat) == p.pursues(disland.Crossbow), 1)
	case disland.DoAttack:
		return greedyTarget(p, other)
	case disland.DoVoid:
		return when(p.Allies(p.seat).Has(p.Now.Blow.Target), 2) - 1
	case disland.DoMove:
		if p.Actor != p.seat {
			return when(!p.Sinks(cell), 2) + when(cell == p.Players[p.Actor].Cell, 1)
		}
		return greedyCell(p, cell)
	case disland.DoLeave:
		// A Crossbow can lead the same player again.
		return when(p.pursues(disland.Crossbow), 2*action.Seats.Len()) - 1
	case disland.DoMark:
		return p.others(cell).Len() - when(p.On(1<<cell).Has(p.seat), disland.MaxSeats)
	}
	return 0
}

func greedyCard(p *position, card disland.Card) int {
	switch near := p.Near(p.seat); card {
	case disland.Move:
		return 2 + when(p.Sinks(p.me.Cell), 20) + when(near == 0, 2)
	case disland.Attack:
		return when(near != 0, 4+when(p.shortfall() > 0, 2))
	default:
		return 2 + when(p.needsAlly() && p.Courtable(p.seat) != 0, 3)
	}
}

func greedyTarget(p *position, target int) int {
	score := 20 - p.healthLeft(target)
	if p.healthLeft(target) <= 0 {
		score = 10
	}
	score += when(p.pursues(disland.Handgun) && !p.me.Victims.Has(target), 10)
	if p.pursues(disland.FruitKnife) {
		return score + when(p.Now.Parts[p.seat].Allies.Has(target), 20)
	}
	return score - when(p.Allies(p.seat).Has(target), 9)
}

// greedyCell goes where the weakest player is, and else toward the centre.
func greedyCell(p *position, cell disland.Cell) int {
	if p.Sinks(cell) {
		return -99
	}
	prey := 0
	for other := range p.others(cell).All() {
		prey = max(prey, 10-max(0, p.healthLeft(other)))
	}
	return 4*prey - disland.Distance(cell, disland.Centre)
}

// greedyMutation is positive at the first plain use for the card.
func greedyMutation(p *position, action disland.Action) int {
	target, attackers := int(action.Number), p.attackers()
	switch p.mutation {
	case disland.Teleportation:
		cell := disland.Cell(action.Number)
		return when((p.stranded(p.seat) || attackers != 0 && p.me.Health <= 3) && !p.Sinks(cell), 9-disland.Distance(cell, disland.Centre))
	case disland.Charm, disland.Electroshock, disland.Telekinesis, disland.Polymorphism:
		return when(attackers.Has(target) && p.me.Health <= 3, 1)
	case disland.MachineEmpathy:
		return when(p.Turn == p.house.Turns && !p.house.Goal(p.me, p.weapon).Met, 1)
	case disland.Adrenaline:
		return when(p.Now.Parts[p.seat].Card == disland.Attack && p.Near(p.seat) != 0, 1)
	case disland.EnergyField, disland.MatterEater, disland.Empathy:
		return when(attackers != 0 && p.me.Health <= 3, 1)
	case disland.Precognition, disland.Levitate:
		return when(p.stranded(p.seat), 1)
	case disland.MentalBlast:
		return when(p.Fizzles(p.seat, p.mutation, target) == disland.NoCause && p.Players[target].Health <= 2, 1)
	case disland.Pyrokinesis:
		return when(p.within(1).Len() >= 2, 1)
	default:
		return 1
	}
}
