package bot

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// partyCardWorth knows that a short game leaves few turns for the goal and the quota.
func (p *position) partyCardWorth(card disland.Card) int {
	near := p.Near(p.seat)
	switch card {
	case disland.Attack:
		due := when(p.shortfall() > 0, p.urgency()) + when(near&p.wanted(p.me.Cell) != 0, p.urgency())
		return when(near != 0, 2*point+due)
	case disland.Move:
		if p.Sinks(p.me.Cell) {
			return 4*life + point*p.me.Health
		}
		best := folly
		for cell := range p.Reach(p.seat).All() {
			best = max(best, p.partyCellWorth(cell))
		}
		return when(p.canSpareMove(), point) + when(p.turnsLeft() > 0, best-p.partyCellWorth(p.me.Cell))
	}
	if !p.endsAllied() {
		return point + when(p.needsAlly() && p.Courtable(p.seat) != 0, p.urgency())
	}
	// Whatever its allies play in the last turn, a Negotiate can still find another.
	if p.turnsLeft() == 0 {
		return 2 * life
	}
	return when(p.me.Hand[card] > 1 || p.turnsLeft() >= 3, point)
}

// wouldStrike is the lone enemy in reach, if there is one, whom an Attack would hit with no question asked.
func (p *position) wouldStrike() game.Seats {
	if near := p.Near(p.seat); p.Party && near.Len() == 1 {
		return near &^ p.Allies(p.seat)
	}
	return 0
}

// endsAllied reports whether the goal is to be in an alliance when the game ends.
func (p *position) endsAllied() bool {
	return p.Party && p.house.Goals && p.weapon == disland.StunGun
}

// wanted is the players on whom an attack from a cell would meet a party goal.
func (p *position) wanted(from disland.Cell) game.Seats {
	switch {
	case p.pursues(disland.Handgun):
		return p.Where(func(seat int) bool {
			return p.Now.Parts[seat].HurtBy == 0 && p.nextHealth(seat) <= p.house.Points[p.weapon]
		})
	case p.pursues(disland.Chainsaw):
		return p.me.AttackedBy
	case p.pursues(disland.Molotov) && from == disland.Centre:
		return p.Living
	case p.pursues(disland.FruitKnife):
		return p.me.Friends
	}
	return 0
}

// partyCellWorth weighs whom it could attack from a cell against who could attack it there.
func (p *position) partyCellWorth(cell disland.Cell) int {
	if p.Sinks(cell) {
		return folly
	}
	near := p.nearCell(cell)
	worth := when(cell == disland.Centre, point/2) - p.dangerAt(cell)
	if near != 0 && p.willHold(p.seat, disland.Attack) {
		worth += point + when(p.shortfall() > 0, p.urgency()) + when(near&p.wanted(cell) != 0, p.urgency())
	}
	return worth
}
