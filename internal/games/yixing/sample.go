package yixing

import (
	"math/rand/v2"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/mahjong"
)

// Sample makes a whole state that agrees with the view of a seat that has a prompt, for a rollout
// under Rules{v.House}. The other hands are dealt at random from the unseen tiles, and every
// unseen flower lies in the wall.
func (v *View) Sample(rng *rand.Rand) State {
	s := State{Public: v.Public, hands: v.Hands}
	pool, flowers := s.wall[:0], ^FlowerTiles(0)
	for t, count := range v.Unseen() {
		for range count {
			pool = append(pool, mahjong.Tile(t))
		}
	}
	take := func() mahjong.Tile {
		at, last := rng.IntN(len(pool)), len(pool)-1
		tile := pool[at]
		pool[at], pool = pool[last], pool[:last]
		return tile
	}
	for seat := range Seats {
		place, hand := &s.Places[seat], &s.hands[seat]
		flowers &^= place.Flowers | hand.Flowers
		if v.Visible.Has(seat) {
			continue
		}
		for range place.Concealed {
			hand.add(take())
		}
	}
	for ; flowers != 0; flowers &= flowers - 1 {
		pool = append(pool, flowers.first())
	}
	rng.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })

	s.private[v.Seat] = v.Private
	if s.Step == Claiming || s.Step == Robbing {
		rules := Rules{v.House}
		s.waiting = game.SeatsOf(v.Seat)
		var buffer [2 * Seats]Event
		for _, offer := range rules.makeOffers(&s, s.Last.Tile, s.claimedBy(), buffer[:0]) {
			rules.Apply(&s, offer)
		}
	}
	return s
}
