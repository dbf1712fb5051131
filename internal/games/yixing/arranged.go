package yixing

import (
	"errors"
	"slices"

	"github.com/parlor/parlor/mahjong"
)

// AllTiles is the whole wall, in ascending order.
func AllTiles() []mahjong.Tile { return slices.Clone(orderedWall[:]) }

// ArrangedDeal is the event that deals a given wall: 13 tiles from its front to each seat, the dealer first.
func ArrangedDeal(dealer, streak int, wall []mahjong.Tile) (Event, error) {
	switch {
	case dealer < 0 || dealer >= Seats || streak < 0:
		return Event{}, errors.New("the dealer is a seat from 0 to 3, and a streak is not negative")
	case !slices.Equal(slices.Sorted(slices.Values(wall)), orderedWall[:]):
		return Event{}, errors.New("a wall holds each of the 144 tiles once")
	}
	d := &deal{Standing: Standing{Dealer: dealer, Streak: min(streak, maxStreakCap)}, Wall: [wallSize]mahjong.Tile(wall)}
	return Event{kind: dealt, seat: uint8(dealer), deal: d}, nil
}
