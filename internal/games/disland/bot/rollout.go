package bot

import (
	"math/rand/v2"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// rollout plays imagined games on from one seat's answer.
type rollout struct {
	view   *disland.View
	driver *game.Driver[disland.State, disland.Action, disland.Event, disland.View]
	source *rand.PCG
	rng    *rand.Rand
	legal  []disland.Action
	at     position
	points [disland.MaxSeats]int
}

func newRollout(view *disland.View) *rollout {
	source := rand.NewPCG(0, 0)
	return &rollout{view: view, driver: game.Drive(view.House), source: source, rng: rand.New(source)}
}

// play is the seat's chance of winning after an answer. Each opponent plays either as greedy does
// or by tactics, so that the search leans on no one style.
func (r *rollout) play(world *disland.State, action disland.Action, luck uint64) int {
	s, house, seat := &r.driver.State, r.view.House, r.view.Seat
	*s = *world
	plain := game.Seats(luck).Without(seat)
	last := s.Turn + horizon - when(s.Ask != disland.AskMark && s.Ask != disland.AskPart, 1)
	for r.driver.Act(seat, action) == nil && s.Asked != 0 && s.Turn <= last {
		seat = s.Asked.First()
		if r.legal = house.Legal(s, seat, r.legal[:0]); len(r.legal) == 1 {
			action = r.legal[0]
			continue
		}
		r.source.Seed(luck, uint64(s.Turn)<<16|uint64(s.Ask)<<8|uint64(seat))
		r.at = positionOf(house, &s.Public, seat, s.Hidden(seat))
		if plain.Has(seat) {
			action = policy(greedyScore).best(&r.at, r.legal, r.rng)
			continue
		}
		for other := range house.Seats {
			r.points[other] = house.Points[s.Hidden(other).Weapon]
		}
		r.at.points = &r.points
		action = policy(tactics).best(&r.at, r.legal, r.rng)
	}
	return chance(house, s, r.view.Seat)
}
