package bot

import (
	"math/rand/v2"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// stranger has its own way to choose cards, targets, cells and allies, which no search imagines. It measures hard
// against players whom it does not know. It uses its mutation card as greedy does.
type stranger policy

func (s stranger) Choose(view *disland.View, legal []disland.Action, _ game.Budget, rng *rand.Rand) disland.Action {
	p := ownPosition(view)
	p.points = new(assumedPoints(view))
	return policy(func(p *position, action disland.Action) int {
		switch {
		case action.Verb == disland.DoHand:
			one, other := disland.Action{Verb: disland.DoPlay}, disland.Action{Verb: disland.DoPlay}
			one.Cards[0], other.Cards[0] = action.Cards[0], action.Cards[1]
			return s(p, one) + s(p, other)
		case action.Verb == disland.DoPlay && p.Sinks(p.me.Cell):
			return when(action.Cards[0] == disland.Move, life)
		case action.Verb == disland.DoMove && p.Sinks(disland.Cell(action.Number)):
			return folly
		}
		return s(p, action)
	}).best(&p, legal, rng)
}

// byCard is the score of the card that an action plays.
func byCard(action disland.Action, attack, move, negotiate int) int {
	switch action.Cards[0] {
	case disland.Attack:
		return attack
	case disland.Move:
		return move
	}
	return negotiate
}

// hunts goes after whoever is ahead, with attacks and with the sea, and allies only for its goal.
func hunts(p *position, action disland.Action) int {
	other, cell := int(action.Number), disland.Cell(action.Number)
	strongest := func(seats game.Seats) (most int) {
		for seat := range seats.All() {
			most = max(most, p.stamina(seat))
		}
		return most
	}
	switch action.Verb {
	case disland.DoPlay:
		return byCard(action, when(p.Near(p.seat) != 0, 5), 1+when(p.Near(p.seat) == 0, 3), 2+when(p.needsAlly(), 1))
	case disland.DoAttack:
		return 1 + p.stamina(other) + when(p.pursues(disland.FruitKnife) && p.Now.Parts[p.seat].Allies.Has(other), life)
	case disland.DoMove:
		return 2*strongest(p.others(cell)) - disland.Distance(cell, disland.Centre)
	case disland.DoAccept:
		return when(p.needsAlly(), 2) - 1
	case disland.DoMark:
		return strongest(p.others(cell)) - when(cell == p.me.Cell, life)
	}
	return greedyScore(p, action)
}

// befriends allies with the healthiest, keeps its alliances, and attacks the strongest outsider.
func befriends(p *position, action disland.Action) int {
	other, cell, allies := int(action.Number), disland.Cell(action.Number), p.Allies(p.seat)
	sociable := !p.guards(disland.IcePick)
	switch action.Verb {
	case disland.DoPlay:
		return byCard(action, when(p.Near(p.seat)&^allies != 0, 4), 1, 2+when(sociable && allies == 0 && p.Courtable(p.seat) != 0, 3))
	case disland.DoOffer:
		return when(sociable, 2+p.nextHealth(other)) - 1
	case disland.DoAccept:
		return when(sociable, 2) - 1
	case disland.DoAttack:
		return 1 + p.stamina(other) + when(allies.Has(other), when(p.pursues(disland.FruitKnife), 2*life)-life)
	case disland.DoMove:
		return 2*(p.others(cell)&allies).Len() - disland.Distance(cell, disland.Centre)
	}
	return greedyScore(p, action)
}

// survives fights until its quota is met, and then keeps out of everyone's way, with a Move in hand.
func survives(p *position, action disland.Action) int {
	cell, owes := disland.Cell(action.Number), p.shortfall() > 0
	switch action.Verb {
	case disland.DoPlay:
		return byCard(action, 2+when(p.Near(p.seat) != 0, 2+when(owes, 4)), when(p.canSpareMove(), 1+when(owes == (p.Near(p.seat) == 0), 5)), 3+when(p.needsAlly(), 2))
	case disland.DoMove:
		if !owes {
			return -p.dangerAt(cell) - disland.Distance(cell, disland.Centre)
		}
	case disland.DoAccept:
		return when(!p.guards(disland.IcePick) && p.nextHealth(p.Actor) >= p.nextHealth(p.seat), 2) - 1
	}
	return greedyScore(p, action)
}
