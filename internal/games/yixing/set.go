package yixing

import (
	"math/bits"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/mahjong"
)

// SetKind is the kind of a set, and how it was made.
type SetKind uint8

const (
	Chow          SetKind = iota // 吃
	Pung                         // 碰
	Kong                         // 明杠, claimed from a discard
	AddedKong                    // 补杠
	ConcealedKong                // 暗杠
	// ConcealedPung is never declared: it appears only in a Score.
	ConcealedPung
)

var setKindNames = []string{"chow", "pung", "kong", "added_kong", "concealed_kong", "concealed_pung"}

func (k SetKind) String() string               { return setKindNames[k] }
func (k SetKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }
func (k *SetKind) UnmarshalText(text []byte) error {
	return game.ReadName(k, "a set", setKindNames, text)
}

// IsKong reports whether the set has four tiles.
func (k SetKind) IsKong() bool { return k == Kong || k == AddedKong || k == ConcealedKong }

// Set is a declared set.
type Set struct {
	Kind SetKind
	// Tile is the lowest of a chow.
	Tile mahjong.Tile
	// Claimed is the tile that seat From discarded. A concealed kong has neither.
	Claimed mahjong.Tile
	From    uint8
}

// Tiles lists the set's tiles in ascending order.
func (s Set) Tiles() []mahjong.Tile {
	switch t := s.Tile; {
	case s.Kind == Chow:
		return []mahjong.Tile{t, t + 1, t + 2}
	case s.Kind.IsKong():
		return []mahjong.Tile{t, t, t, t}
	default:
		return []mahjong.Tile{t, t, t}
	}
}

// String is the set's tiles in short notation, such as "345m".
func (s Set) String() string { return ownedTiles(&mahjong.Hand{}, []Set{s}).String() }

// TakeFrom removes from a hand the tiles that it gives to declare the set.
func (s Set) TakeFrom(hand *mahjong.Hand) {
	for _, t := range s.Tiles() {
		hand[t]--
	}
	if s.Kind != ConcealedKong {
		hand[s.Claimed]++
	}
}

// ChowBan is the kinds that may not be discarded after claiming a set, which is the seat's nth.
func (h *House) ChowBan(set Set, nth int) mahjong.KindSet {
	if set.Kind != Chow || h.BanBothEnds && nth == maxSets {
		return 0
	}
	ban := mahjong.KindSet(0).With(set.Claimed)
	switch {
	case !h.BanBothEnds:
	case set.Claimed == set.Tile && set.Tile.Rank() < 7:
		ban = ban.With(set.Tile + 3)
	case set.Claimed == set.Tile+2 && set.Tile.Rank() > 1:
		ban = ban.With(set.Tile - 1)
	}
	return ban
}

// FlowerTiles is a set of the eight flower tiles.
type FlowerTiles uint8

const firstFlower = mahjong.Tile(mahjong.Kinds)

func flowerOf(t mahjong.Tile) FlowerTiles { return 1 << (t - firstFlower) }

func (f FlowerTiles) Len() int { return bits.OnesCount8(uint8(f)) }

func (f FlowerTiles) first() mahjong.Tile {
	return firstFlower + mahjong.Tile(bits.TrailingZeros8(uint8(f)))
}

// Tiles lists the flowers in ascending order.
func (f FlowerTiles) Tiles() []mahjong.Tile {
	tiles := make([]mahjong.Tile, 0, 8)
	for ; f != 0; f &= f - 1 {
		tiles = append(tiles, f.first())
	}
	return tiles
}
