package bot

import (
	"github.com/parlor/parlor/internal/games/disland"
)

// Scores are in tenths of a health point.
const (
	point = 10
	life  = disland.FullHealth * point
	// folly marks an answer that no level considers while it has another.
	folly = -1000
)

// tactics is the judgement that all three levels share. It gives 0 to doing nothing.
func tactics(p *position, action disland.Action) int {
	other, cell := int(action.Number), disland.Cell(action.Number)
	switch action.Verb {
	case disland.DoPlay, disland.DoSwitch:
		return p.cardWorth(action.Cards[0])
	case disland.DoHand:
		return p.pairWorth(other, action.Cards)
	case disland.DoPick:
		return p.pickWorth(p.PicksFor(p.seat), action.Cards[0])
	case disland.DoUse, disland.DoUseOn, disland.DoTeleport:
		return p.mutationWorth(action)
	case disland.DoCharm:
		return -p.cardThreat(p.aim(), action.Cards[0])
	case disland.DoPush:
		return p.exileWorth(p.aim(), cell)
	case disland.DoBoost:
		return p.boostWorth(other)
	case disland.DoOffer:
		return p.offerWorth(other)
	case disland.DoAccept:
		return p.allyWorth(p.Actor) + goodwill
	case disland.DoLead:
		return when(other == p.seat, when(p.pursues(disland.Crossbow), 3*point)-point/2) + when(other == p.Actor, point)
	case disland.DoAttack:
		return p.attackWorth(other)
	case disland.DoVoid:
		blow := &p.Now.Blow
		return -p.blowWorth(blow.Top, blow.Target, blow.Total)
	case disland.DoMove:
		if p.Actor != p.seat {
			return p.orderWorth(p.Actor, cell)
		}
		return p.cellWorth(cell)
	case disland.DoLeave:
		worth := 0
		for ally := range action.Seats.All() {
			worth += p.leaveWorth(ally)
		}
		return worth
	case disland.DoMark:
		return p.markWorth(cell)
	}
	return 0
}

func (p *position) turnsLeft() int { return p.house.Turns - p.Turn }

// urgency is what a step toward the goal or the quota is worth. It grows as time runs out.
func (p *position) urgency() int { return 2*point + 2*life/(2+p.turnsLeft()) }

// stamina is the health that a player has left, over all its lives.
func (p *position) stamina(seat int) int {
	if p.Players[seat].Health == 0 {
		return disland.FullHealth * p.Players[seat].Lives
	}
	return disland.FullHealth*(p.Players[seat].Lives-1) + max(0, p.healthLeft(seat))
}

// rivalry is the worth of each point that a player loses. It is greatest for the strongest rival.
func (p *position) rivalry(seat int) int {
	if seat == p.seat {
		return -3 * point / 2
	}
	strongest := 0
	for other := range p.Living.Without(p.seat).All() {
		strongest = max(strongest, p.stamina(other))
	}
	return max(2, point-2*(strongest-p.stamina(seat)))
}

// harmWorth counts only the damage that a player can still lose.
func (p *position) harmWorth(seat, damage int) int {
	return min(damage, max(0, p.healthLeft(seat))) * p.rivalry(seat)
}

func (p *position) drownWorth(seat int) int { return p.harmWorth(seat, disland.FullHealth) }

func (p *position) cardWorth(card disland.Card) int {
	if p.Party {
		return p.partyCardWorth(card)
	}
	switch near := p.Near(p.seat); card {
	case disland.Attack:
		return when(near != 0, 2*point+when(p.shortfall() > 0 || p.pursues(disland.Handgun), p.urgency()/2)+
			when(p.pursues(disland.FruitKnife) && near&p.Allies(p.seat) != 0, p.urgency()))
	case disland.Move:
		if p.Sinks(p.me.Cell) {
			return 4*life + point*p.me.Health
		}
		return when(p.canSpareMove(), point+when(near == 0, point/2))
	default:
		return point - 2 + when(p.needsAlly() && p.Courtable(p.seat) != 0, p.urgency())
	}
}

// pairWorth expects the partner to pick the worse card more often than not.
func (p *position) pairWorth(partner int, cards [2]disland.Card) int {
	one, other := p.cardWorth(cards[0]), p.cardWorth(cards[1])
	return (2*min(one, other)+max(one, other))/3 + when(p.Players[partner].Hand[cards[0]] > 0, 1)
}

// pickWorth keeps a useful alliance by matching cards, and otherwise turns on the leader.
func (p *position) pickWorth(leader int, card disland.Card) int {
	return when(card == p.laid, p.allyWorth(leader)+goodwill) - p.cardThreat(leader, card)/2
}

// cardThreat is how much it costs this player that another plays a card.
func (p *position) cardThreat(seat int, card disland.Card) int {
	near := p.Near(p.seat)
	return when(card == disland.Attack && near.Has(seat), point*p.points[seat]/max(1, near.Len())) +
		when(card == disland.Move, 1+when(p.Sinks(p.Players[seat].Cell), p.drownWorth(seat)))
}

// cellWorth seeks a fight that it can afford, and firm ground.
func (p *position) cellWorth(cell disland.Cell) int {
	if p.Sinks(cell) {
		return folly
	}
	if p.Party {
		return p.partyCellWorth(cell)
	}
	there := p.others(cell)
	worth := when(cell == disland.Centre, point/2) - disland.Distance(cell, disland.Centre)
	if there == 0 {
		return worth
	}
	worth += when(p.willHold(p.seat, disland.Attack), point+when(p.shortfall() > 0 || p.pursues(disland.Handgun), p.urgency()))
	return worth - p.dangerAt(cell)
}

// dangerAt is the damage to expect on a cell next turn.
func (p *position) dangerAt(cell disland.Cell) (danger int) {
	for other := range p.nearCell(cell).All() {
		if p.willHold(other, disland.Attack) {
			danger += point * p.points[other] / p.Near(other).With(p.seat).Len()
		}
	}
	return danger
}

// orderWorth keeps a partner close, unless drowning it pays better.
func (p *position) orderWorth(partner int, cell disland.Cell) int {
	if p.Sinks(cell) {
		return p.drownWorth(partner) - 2*point
	}
	return when(cell == p.me.Cell, 3) + when(cell == disland.Centre, 2) - disland.Distance(cell, p.Players[partner].Cell)
}

// markWorth aims at whoever stands on a cell, above all one who cannot move away.
func (p *position) markWorth(cell disland.Cell) int {
	worth := disland.Distance(cell, disland.Centre)
	for seat := range p.On(1 << cell).All() {
		if !p.willHold(seat, disland.Move) {
			worth += p.drownWorth(seat)
		}
		worth += p.rivalry(seat)
	}
	return worth
}
