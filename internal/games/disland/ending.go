package disland

import (
	"cmp"

	"github.com/parlor/parlor/game"
)

// wholeWin is a game's one point, in parts that any number of winners can split exactly.
const wholeWin = 840

// Goal is how far a player has come toward a weapon's goal.
func (h *House) Goal(player *Player, weapon Weapon) Goal {
	if h.Party {
		return partyGoal(player, weapon)
	}
	switch weapon {
	case Handgun:
		return toward(player.Victims.Len(), min(3, h.Seats-1))
	case Crossbow:
		return toward(player.TimesLed, 3)
	case FruitKnife:
		return toward(player.AllyAttacks, 2)
	case StunGun:
		return toward(player.MostAllies, 2)
	default:
		return lastingGoal(player, weapon)
	}
}

// isGoalless reports whether a weapon has no goal. The party rules give every weapon one.
func (h *House) isGoalless(weapon Weapon) bool {
	return !h.Party && (weapon == Chainsaw || weapon == Molotov)
}

func toward(have, need int) Goal { return Goal{Have: min(have, need), Need: need, Met: have >= need} }

// lastingGoal is one that is met until it is broken.
func lastingGoal(player *Player, weapon Weapon) Goal {
	switch weapon {
	case Grenade:
		return Goal{Met: player.Used == NoMutation}
	case IcePick:
		return Goal{Met: player.MostAllies == 0}
	default:
		return Goal{Met: true}
	}
}

// Reckon is what a player would pay if the game ended now.
func (h *House) Reckon(player *Player, weapon Weapon, dealt int) Reckoning {
	r := Reckoning{
		Weapon: weapon, Quota: h.Points[weapon], Dealt: dealt, Goal: h.Goal(player, weapon),
		Lives: player.Lives, Health: player.Health,
	}
	if player.Lives == 0 {
		return r
	}
	if r.QuotaPenalty = max(0, r.Quota-dealt); h.Goals && !r.Goal.Met {
		r.GoalPenalty = 1
	}
	r.LivesLeft = max(0, r.Lives-r.QuotaPenalty-r.GoalPenalty)
	return r
}

// Compare is above 0 if r ranks before the other, and 0 if they tie.
func (r Reckoning) Compare(other Reckoning) int {
	return cmp.Or(cmp.Compare(r.LivesLeft, other.LivesLeft), cmp.Compare(r.Health, other.Health), cmp.Compare(r.Dealt, other.Dealt))
}

func (h *House) end(s *State) Event {
	outcome := &Outcome{Players: make([]Reckoning, h.Seats)}
	for seat := range outcome.Players {
		outcome.Players[seat] = h.Reckon(&s.Players[seat], s.secrets[seat].Weapon, s.secrets[seat].Dealt)
	}
	var winners game.Seats
	for seat := range outcome.Players {
		own := &outcome.Players[seat]
		if own.LivesLeft == 0 {
			continue
		}
		own.Rank = 1
		for _, other := range outcome.Players {
			if other.Compare(*own) > 0 {
				own.Rank++
			}
		}
		if own.Rank == 1 {
			winners = winners.With(seat)
		}
	}
	outcome.Winners = winners.List()
	return Event{Kind: Ended, Outcome: outcome, Amount: wholeWin / max(1, winners.Len())}
}
