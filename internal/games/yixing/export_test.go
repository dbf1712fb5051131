package yixing

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/mahjong"
)

// Conserved checks that all 144 tiles are somewhere, and that each hand is as large as it looks.
func Conserved(s *State) error {
	tiles := slices.Clone(s.wall[s.front : s.front+s.TilesLeft])
	for seat := range Seats {
		place := &s.Places[seat]
		held := append(s.hands[seat].Tiles.Tiles(), s.hands[seat].Flowers.Tiles()...)
		if len(held) != int(place.Concealed) {
			return fmt.Errorf("seat %d holds %v, but shows %d tiles", seat, held, place.Concealed)
		}
		tiles = slices.Concat(tiles, held, place.Flowers.Tiles())
		for _, set := range place.Sets() {
			tiles = append(tiles, set.Tiles()...)
		}
	}
	for _, discard := range s.Discards() {
		if !discard.Claimed {
			tiles = append(tiles, discard.Tile)
		}
	}
	if s.Step == Robbing {
		tiles = append(tiles, s.Last.Tile)
	}
	if slices.Sort(tiles); !slices.Equal(tiles, orderedWall[:]) {
		return fmt.Errorf("the tiles are %v", tiles)
	}
	return nil
}

// Twin shuffles the tiles that the viewer has not seen, and offers the other seats whatever their
// new hands can claim, with no answers.
func Twin(generic game.Rules[State, Action, Event, View], history []Event, viewer int, rng *rand.Rand) []Event {
	rules := generic.(*Rules)
	end, drawnFrom, unseen := trace(rules, history, viewer)
	if end.waiting.Has(viewer) && rules.Waiting(&end) == 0 {
		// The viewer's prompt has just been outranked, and the next event tells it so.
		return history
	}
	d := *history[0].deal
	rng.Shuffle(len(unseen), func(i, j int) { d.Wall[unseen[i]], d.Wall[unseen[j]] = d.Wall[unseen[j]], d.Wall[unseen[i]] })
	history[0].deal = &d

	var s State
	var twin []Event
	addUnlessOthers := func(e Event, own bool) {
		if secret := slices.Contains([]eventKind{offered, answered, passedWin, denied}, e.kind); !secret || own == (int(e.seat) == viewer) {
			rules.Apply(&s, e)
			twin = append(twin, e)
		}
	}
	for i, e := range history {
		if e.kind == drew {
			e.tile = d.Wall[drawnFrom[i]]
		}
		addUnlessOthers(e, true)
		if e.kind == discarded || e.kind == addingKong {
			for _, offer := range rules.makeOffers(&s, e.tile, s.claimedBy(), nil) {
				addUnlessOthers(offer, false)
			}
		}
	}
	return twin
}

// trace replays a deal. It finds the place in the wall of each draw, by the index of its event, and
// the places of the tiles that the viewer has not seen. Flowers in hands are left out of those.
func trace(rules *Rules, history []Event, viewer int) (s State, drawnFrom map[int]int, unseen []int) {
	rules.Apply(&s, history[0])
	var held [Seats][]int
	for place := range s.front {
		seat := after(s.Dealer, place/handSize)
		held[seat] = append(held[seat], place)
	}
	drawnFrom = map[int]int{}
	for i := 1; i < len(history); i++ {
		e := history[i]
		if e.kind == drew {
			if drawnFrom[i] = s.front; e.source != fromWall {
				drawnFrom[i] += s.TilesLeft - 1
			}
			held[e.seat] = append(held[e.seat], drawnFrom[i])
		}
		rules.Apply(&s, e)
		var kept mahjong.Hand
		held[e.seat] = slices.DeleteFunc(held[e.seat], func(place int) bool {
			t := s.wall[place]
			if t.IsFlower() {
				return true
			}
			kept[t]++
			return kept[t] > s.hands[e.seat].Tiles[t]
		})
	}
	for seat, places := range held {
		if seat != viewer {
			unseen = append(unseen, places...)
		}
	}
	for place := s.front; place < s.front+s.TilesLeft; place++ {
		unseen = append(unseen, place)
	}
	return s, drawnFrom, slices.DeleteFunc(unseen, func(place int) bool { return s.wall[place].IsFlower() })
}
