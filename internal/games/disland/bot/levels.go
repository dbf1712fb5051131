package bot

import (
	"math/rand/v2"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// level is a bot that plays by tactics, more or less carefully.
type level struct {
	// careless is a beginner, who does not work out weapons from damage.
	careless bool
	// haze is how far its judgement of an answer may be off.
	haze int
	// worlds is how many guesses at the secrets it plays forward to check its judgement, with four
	// players.
	worlds int
	// temper and honour matter only at a table with talk.
	temper temper
	honour honour
}

var (
	easy   = level{careless: true, haze: 2 * point, temper: gullible}
	normal = level{haze: point / 3, temper: fair}
	hard   = level{worlds: 64, temper: wary}
)

func (l *level) Choose(view *disland.View, legal []disland.Action, budget game.Budget, rng *rand.Rand) disland.Action {
	if len(legal) == 1 {
		return legal[0]
	}
	p := ownPosition(view)
	if l.careless {
		p.points = new(assumedPoints(view))
		return l.glance(&p, legal, rng)
	}
	belief := believe(view)
	p.points = new(belief.points(rng))
	if l.worlds == 0 {
		return l.judge(&p, legal, rng)
	}
	// A rollout's cost grows with the square of the players.
	players := max(4, view.Living.Len())
	return search(belief, shortlist(&p, legal, rng), max(1, l.worlds*4*4/(players*players)), budget, rng)
}

// glance now and then overlooks the marked cell, plays a card on a whim, or forgets its mutation
// card or its goal. Mostly it does the obvious thing.
func (l *level) glance(p *position, legal []disland.Action, rng *rand.Rand) disland.Action {
	switch lapse := rng.IntN(12); {
	case lapse < 2 && (p.Ask == disland.AskCard || p.Ask == disland.AskMove):
		p.Public = new(*p.Public)
		p.Marked = disland.Centre
	case lapse < 5 && p.Ask == disland.AskCard && !p.Sinks(p.me.Cell):
		return legal[rng.IntN(len(legal))]
	case lapse < 5 && p.Ask == disland.AskMutate:
		return disland.Action{Verb: disland.DoPass}
	case lapse >= 9:
		p.weapon = disland.NoWeapon
	}
	if rng.IntN(3) > 0 {
		return policy(greedyScore).best(p, legal, rng)
	}
	return l.judge(p, legal, rng)
}

// judge errs as people do: between answers that look alike.
func (l *level) judge(p *position, legal []disland.Action, rng *rand.Rand) disland.Action {
	return policy(func(p *position, action disland.Action) int {
		return tactics(p, action) + rng.IntN(l.haze+1)
	}).best(p, legal, rng)
}

// assumedPoints takes every unseen weapon for a middling one.
func assumedPoints(view *disland.View) (points [disland.MaxSeats]int) {
	deck := view.House.Weapons
	for seat := range points {
		weapon := view.Known[seat].Weapon
		if weapon == disland.NoWeapon {
			weapon = deck[(len(deck)-1)/2]
		}
		points[seat] = view.House.Points[weapon]
	}
	return points
}
