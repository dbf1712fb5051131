package mahjong

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/parlor/parlor/mahjong/internal/shape"
)

// Hand counts the concealed tiles of each kind, indexed by Tile.
type Hand [Kinds]uint8

// maxHand is the size of a hand that has just drawn and has declared nothing.
const maxHand = shape.MaxTiles

// Size returns the number of tiles.
func (h Hand) Size() int {
	size := 0
	for _, count := range &h {
		size += int(count)
	}
	return size
}

// Tiles returns the tiles in ascending order.
func (h Hand) Tiles() []Tile {
	tiles := make([]Tile, 0, h.Size())
	for kind, count := range h {
		for range count {
			tiles = append(tiles, Tile(kind))
		}
	}
	return tiles
}

// String returns the hand in short notation, such as "123m456p11z".
func (h Hand) String() string { return notation(h.Tiles()) }

// KindSet is a set of kinds of tile: bit t stands for Tile t.
type KindSet uint64

// Has reports whether the set holds t.
func (s KindSet) Has(t Tile) bool { return s>>t&1 != 0 }

// With returns the set with t added.
func (s KindSet) With(t Tile) KindSet { return s | 1<<t }

// Len returns the number of kinds in the set.
func (s KindSet) Len() int { return bits.OnesCount64(uint64(s)) }

// All yields the kinds in ascending order.
func (s KindSet) All() iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		for rest := uint64(s); rest != 0; rest &= rest - 1 {
			if !yield(Tile(bits.TrailingZeros64(rest))) {
				return
			}
		}
	}
}

// String returns the set in short notation, such as "14m7z".
func (s KindSet) String() string { return notation(slices.Collect(s.All())) }

// notation writes a suit's letter once, after each stretch of its tiles.
func notation(tiles []Tile) string {
	var text []byte
	for i, t := range tiles {
		text = append(text, t.String()[0])
		if i+1 == len(tiles) || tiles[i+1].Suit() != t.Suit() {
			text = append(text, suitLetters[t.Suit()])
		}
	}
	return string(text)
}
