package disland

import (
	"slices"

	"github.com/parlor/parlor/game"
)

// The presets. The party rules are Parlor's own: a short game with few questions.
const (
	original = "original"
	party    = "party"
)

const (
	partyLives = 3
	partyTurns = 6
)

var partyPoints = [IcePick + 1]int{Handgun: 3, Grenade: 4, Chainsaw: 2, Molotov: 3, Crossbow: 3, FruitKnife: 3, StunGun: 4, IcePick: 1}

// partyIsland is the smallest that has a cell to sink for each turn.
func partyIsland(turns int) (cells int) {
	switch {
	case turns < tinyIsland:
		return tinyIsland
	case turns < smallIsland:
		return smallIsland
	}
	return largeIsland
}

// scatter draws the first player, and a cell next to the centre for each seat. Only a seventh and an eighth share one.
func (d *Deal) scatter(dice *game.Dice) {
	ring, seats := []int{1, 2, 3, 4, 5, 6}, len(d.Weapons)
	game.Shuffle(dice, ring)
	d.Cells = slices.Repeat(ring, 2)[:seats]
	game.Shuffle(dice, d.Cells)
	d.First = dice.Below(seats)
}

// Feats is what a player has done at least once.
type Feats struct{ KilledAlone, Avenged, Betrayed, HeldCentre bool }

func (p *Player) noteAttack(target int) {
	p.Feats.Avenged = p.Feats.Avenged || p.AttackedBy.Has(target)
	p.Feats.Betrayed = p.Feats.Betrayed || p.Friends.Has(target)
	p.Feats.HeldCentre = p.Feats.HeldCentre || p.Cell == Centre
}

// partyGoal gives every weapon a goal, and none that needs counting.
func partyGoal(player *Player, weapon Weapon) Goal {
	switch weapon {
	case Handgun:
		return once(player.Feats.KilledAlone)
	case Chainsaw:
		return once(player.Feats.Avenged)
	case Molotov:
		return once(player.Feats.HeldCentre)
	case Crossbow:
		return once(player.TimesLed > 0)
	case FruitKnife:
		return once(player.Feats.Betrayed)
	case StunGun:
		return once(player.AlliesNow > 0)
	default:
		return lastingGoal(player, weapon)
	}
}

func once(done bool) Goal {
	if done {
		return toward(1, 1)
	}
	return toward(0, 1)
}
