package yixing

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/mahjong"
)

// WithDefaults supplies what the case leaves out: South wins on the last of the hand's tiles,
// self-drawn unless From is given, and otherwise from the next seat that is not the dealer.
func (c Case) WithDefaults(hand []mahjong.Tile) (Case, error) {
	c.Seat = cmp.Or(c.Seat, South.String())
	if plain := withoutFlowers(hand); len(plain) > 0 {
		c.Win = cmp.Or(c.Win, plain[len(plain)-1].String())
	}
	switch {
	case c.From != "":
		c.By = cmp.Or(c.By, ByDiscard.String())
	case c.By == "" || string(word(c.By)) == BySelf.String():
		c.By = BySelf.String()
	default:
		seat, err := ParseWind("seat", c.Seat)
		if err != nil {
			return c, err
		}
		c.From = (seat%North + 1).String()
	}
	return c, nil
}

func withoutFlowers(tiles []mahjong.Tile) []mahjong.Tile {
	return slices.DeleteFunc(slices.Clone(tiles), mahjong.Tile.IsFlower)
}
