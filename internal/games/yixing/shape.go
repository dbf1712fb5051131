package yixing

import (
	"encoding/binary"
	"math/bits"

	"github.com/parlor/parlor/mahjong"
)

const (
	maxSets  = 4
	handSize = 13
	copies   = 4
)

// Shanten is mahjong.Shanten over every shape that the house allows. It ignores minimums.
func (h *House) Shanten(hand *mahjong.Hand) int {
	return min(mahjong.Shanten(hand), h.sevenPairsShanten(hand), h.unrelatedShanten(hand))
}

// ShantenBeside is Shanten for a hand with these declared sets: no shape counts that needs a fifth copy.
func (h *House) ShantenBeside(hand *mahjong.Hand, sets []Set) int {
	if len(sets) == 0 {
		return h.Shanten(hand)
	}
	return new(Declared(sets)).Shanten(hand)
}

// Declared counts the tiles in these sets.
func Declared(sets []Set) mahjong.Declared {
	return mahjong.Declared(ownedTiles(&mahjong.Hand{}, sets))
}

// Completes reports whether a tile gives a hand a winning shape.
func (h *House) Completes(hand *mahjong.Hand, tile mahjong.Tile) bool {
	with := *hand
	with[tile]++
	return h.isComplete(&with)
}

// isComplete is asked of every seat at every tile, so it first rules most hands out by counting.
func (h *House) isComplete(hand *mahjong.Hand) bool {
	const ones = 0x0101010101010101
	le := binary.LittleEndian
	m, p, s, z := le.Uint64(hand[0:]), le.Uint64(hand[9:]), le.Uint64(hand[18:]), le.Uint64(hand[26:])
	spare := func(first8 uint64, ninth uint8) uint8 { return (uint8(first8*ones>>56) + ninth) % 3 }
	a, b, c := spare(m, hand[8]), spare(p, hand[17]), spare(s, hand[26])
	// Beyond its sets, a suit can have only the pair.
	couldBeSets := (a|b|c)&1 == 0 && a+b+c <= 2
	couldBePairs := (m|p|s|z|uint64(hand[8]|hand[17]))&ones == 0
	return (couldBeSets || couldBePairs || h.ThirteenUnrelated) && h.Shanten(hand) < 0
}

// Waits is the kinds that give a hand a winning shape, but for those that it and its sets hold
// four of.
func (h *House) Waits(hand *mahjong.Hand, sets []Set) mahjong.KindSet {
	waits := mahjong.Waits(hand)
	if h.sevenPairsShanten(hand) == 0 || h.unrelatedShanten(hand) == 0 {
		for t := range mahjong.Tile(mahjong.Kinds) {
			if h.Completes(hand, t) {
				waits = waits.With(t)
			}
		}
	}
	owned := ownedTiles(hand, sets)
	for t := range waits.All() {
		if owned[t] >= copies {
			waits &^= 1 << t
		}
	}
	return waits
}

func ownedTiles(hand *mahjong.Hand, sets []Set) mahjong.Hand {
	owned := *hand
	for _, set := range sets {
		for _, t := range set.Tiles() {
			owned[t]++
		}
	}
	return owned
}

func (h *House) sevenPairsShanten(hand *mahjong.Hand) int {
	if !h.SevenPairs {
		return mahjong.Impossible
	}
	shanten := mahjong.SevenPairsShanten(hand)
	if !h.FourAsTwoPairs || shanten == mahjong.Impossible {
		return shanten
	}
	pairs := 0
	for _, count := range hand {
		pairs += int(count / 2)
	}
	return 6 - pairs
}

// unrelatedShanten measures thirteen unrelated (十三烂). The suits hold at most three each and the
// honours seven, so a winning hand is those sixteen places with any two left out.
func (h *House) unrelatedShanten(hand *mahjong.Hand) int {
	if !h.ThirteenUnrelated || hand.Size() < handSize {
		return mahjong.Impossible
	}
	held := KindsIn(hand)
	honours := (held >> mahjong.East).Len()
	m, p, s := &spaced[held&suitMask], &spaced[held>>9&suitMask], &spaced[held>>18&suitMask]
	kept := 0
	for i := 1; i <= 3; i++ {
		for j := 4 - i; j <= 3; j++ {
			for k := 7 - i - j; k <= 3; k++ {
				kept = max(kept, int(m[i]+p[j]+s[k])+min(honours, handSize+1-i-j-k))
			}
		}
	}
	return handSize - kept
}

const suitMask = 1<<9 - 1

// spaced holds, for a suit's ranks as bits, how many can be among n ranks that are 3 or more apart.
var spaced = func() (table [suitMask + 1][4]uint8) {
	for target := range uint(len(table)) {
		if target&(target>>1|target>>2) != 0 {
			continue
		}
		n := bits.OnesCount(target)
		for held := range uint(len(table)) {
			table[held][n] = max(table[held][n], uint8(bits.OnesCount(held&target)))
		}
	}
	return table
}()

// KindsIn is the kinds that a hand holds.
func KindsIn(hand *mahjong.Hand) (kinds mahjong.KindSet) {
	for t, count := range hand {
		kinds |= mahjong.KindSet((count+7)>>3) << t // 1 for any count but 0, without a branch
	}
	return kinds
}
