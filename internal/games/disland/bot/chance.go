package bot

import (
	"slices"

	"github.com/parlor/parlor/internal/games/disland"
)

// certain is a chance of one. Chances are whole numbers, so every platform agrees on them.
const certain = 1 << 16

// chance estimates a seat's share of the win, between two turns or at the end.
func chance(house *disland.House, s *disland.State, seat int) int {
	if s.Outcome != nil {
		return when(slices.Contains(s.Outcome.Winners, seat), certain/max(1, len(s.Outcome.Winners)))
	}
	if !s.Living.Has(seat) {
		return 0
	}
	// A lead of this much doubles the odds. It takes more with more turns to go.
	doubling := 3*point/2 + 2*(house.Turns-s.Turn)
	own, odds := prospects(house, s, seat), int64(certain)
	for other := range s.Living.Without(seat).All() {
		odds += doubled(prospects(house, s, other)-own, doubling)
	}
	return int(certain * certain / odds)
}

// doubled is about certain × 2^(lead/doubling).
func doubled(lead, doubling int) int64 {
	const limit = 12
	lead = min(max(lead, -limit*doubling), limit*doubling) + limit*doubling
	return int64(certain>>limit*(doubling+lead%doubling)) << (lead / doubling) / int64(doubling)
}

// prospects is a player's health over all its lives, less the penalties that it is likely to pay.
func prospects(house *disland.House, s *disland.State, seat int) int {
	p := positionOf(house, &s.Public, seat, s.Hidden(seat))
	worth, turns := point*p.stamina(seat), p.turnsLeft()+1
	worth -= life * p.shortfall() * 2 / (2 + turns)
	switch goal := house.Goal(p.me, p.weapon); {
	case !house.Goals || goal.Met:
	case goal.Need == 0:
		worth -= life
	default:
		steps := 3 * (goal.Need - goal.Have)
		worth -= min(life, life*(steps+2)/(steps+turns))
	}
	if !p.guards(disland.Grenade) {
		worth += p.reserve(p.mutation)
	}
	return worth - when(p.Sinks(p.me.Cell) && p.me.Hand[disland.Move] == 0, point*p.me.Health)
}
