package bot

import (
	"math/rand/v2"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// position is a game as one seat sees it. Unlike a View it copies nothing, so rollouts can afford
// one for every answer.
type position struct {
	*disland.Public
	house  *disland.House
	seat   int
	me     *disland.Player
	weapon disland.Weapon
	// mutation is the card still held.
	mutation disland.Mutation
	dealt    int
	// laid is its own face-down card.
	laid disland.Card
	// points is what each player's weapon is thought to be worth. greedy does without.
	points *[disland.MaxSeats]int
}

func positionOf(house *disland.House, public *disland.Public, seat int, own *disland.Private) position {
	return position{
		Public: public, house: house, seat: seat, me: &public.Players[seat],
		weapon: own.Weapon, mutation: own.Mutation, dealt: own.Dealt, laid: own.Laid,
	}
}

// ownPosition is the viewer's.
func ownPosition(view *disland.View) position {
	return positionOf(view.House, &view.Public, view.Seat, &view.Known[view.Seat])
}

// policy scores an answer without looking ahead.
type policy func(p *position, action disland.Action) int

// best is the answer with the highest score, by lot among equals.
func (score policy) best(p *position, legal []disland.Action, rng *rand.Rand) disland.Action {
	best, most, ties := legal[0], score(p, legal[0]), 1
	for _, action := range legal[1:] {
		if worth := score(p, action); worth > most {
			best, most, ties = action, worth, 1
		} else if worth == most {
			if ties++; rng.IntN(ties) == 0 {
				best = action
			}
		}
	}
	return best
}

// when is a score that counts only if a condition holds.
func when(condition bool, score int) int {
	if condition {
		return score
	}
	return 0
}

// shortfall is the damage that the quota still asks for.
func (p *position) shortfall() int { return max(0, p.house.Points[p.weapon]-p.dealt) }

// pursues reports whether the player has this weapon, and its goal counts and is not met yet.
func (p *position) pursues(weapon disland.Weapon) bool {
	return p.weapon == weapon && p.house.Goals && !p.house.Goal(p.me, weapon).Met
}

// guards reports whether the player has this weapon, and its goal counts and is still unbroken.
func (p *position) guards(weapon disland.Weapon) bool {
	return p.weapon == weapon && p.house.Goals && p.house.Goal(p.me, weapon).Met
}

// needsAlly reports whether one more alliance would serve the goal.
func (p *position) needsAlly() bool {
	return p.pursues(disland.Crossbow) || p.pursues(disland.StunGun) ||
		p.pursues(disland.FruitKnife) && p.Allies(p.seat) == 0 && (!p.Party || p.me.Friends == 0)
}

// willHold reports whether a player can play a card next turn.
func (p *position) willHold(seat int, card disland.Card) bool {
	return p.Players[seat].Hand[card] > 0 || p.Refills()
}

// canSpareMove reports whether a Move can be played now. Away from the centre, the last one is the only escape from a mark.
func (p *position) canSpareMove() bool {
	return p.me.Cell == disland.Centre || p.me.Hand[disland.Move] > 1 || p.Refills()
}

// stranded reports whether a player will drown because its shown card is not a Move.
func (p *position) stranded(seat int) bool {
	return p.Sinks(p.Players[seat].Cell) && p.Now.Parts[seat].Card != disland.Move
}

// healthLeft is a player's health once the damage so far has landed.
func (p *position) healthLeft(seat int) int {
	return p.Players[seat].Health + p.Now.Parts[seat].Padding - p.Now.Parts[seat].Damage
}

// attackers is the others within range who show an Attack.
func (p *position) attackers() (seats game.Seats) {
	for other := range p.Near(p.seat).All() {
		if p.Now.Parts[other].Card == disland.Attack {
			seats = seats.With(other)
		}
	}
	return seats
}

// others is the other players on a cell.
func (p *position) others(cell disland.Cell) game.Seats { return p.On(1 << cell).Without(p.seat) }

// nearCell is the other players within range of an attack from a cell.
func (p *position) nearCell(cell disland.Cell) game.Seats { return p.On(p.Range(cell)).Without(p.seat) }

// within is the other players at most some cells away.
func (p *position) within(steps int) game.Seats {
	return p.Where(func(seat int) bool { return disland.Distance(p.me.Cell, p.Players[seat].Cell) <= steps }).Without(p.seat)
}

// aim is the player at whom this seat declared its mutation card.
func (p *position) aim() int { return int(p.Now.Parts[p.seat].Aim) }
