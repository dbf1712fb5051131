package yixing

import "github.com/parlor/parlor/mahjong"

// bestReading counts the flowers of each shape that the hand has, and keeps the most.
func (h *House) bestReading(w *Win) (best Score, ok bool) {
	consider := func(score Score) {
		h.addUp(&score, w.FlowerTiles)
		if !ok || score.Flowers > best.Flowers {
			best, ok = score, true
		}
	}
	if mahjong.IsComplete(&w.Hand) {
		consider(h.asSets(w))
	}
	if h.sevenPairsShanten(&w.Hand) < 0 {
		patterns := h.sharedPatterns(w)
		patterns.SevenPairs = h.Values.SevenPairs
		consider(Score{Patterns: patterns})
	}
	if h.unrelatedShanten(&w.Hand) < 0 {
		patterns := h.sharedPatterns(w)
		patterns.ThirteenUnrelated = h.Values.ThirteenUnrelated
		consider(Score{Patterns: patterns})
	}
	return best, ok
}

// sharedPatterns finds the patterns that do not depend on how the hand is read.
func (h *House) sharedPatterns(w *Win) Patterns {
	kinds, concealed := KindsIn(&w.Hand), true
	for _, set := range w.Sets {
		kinds = kinds.With(set.Tile)
		concealed = concealed && set.Kind == ConcealedKong
	}
	suits, honours := 0, kinds>>mahjong.East != 0
	for suit := range mahjong.Honours {
		if kinds>>(9*suit)&suitMask != 0 {
			suits++
		}
	}
	return Patterns{
		Concealed:  when(concealed, h.Values.Concealed),
		HalfFlush:  when(suits == 1 && honours, h.Values.HalfFlush),
		FullFlush:  when(suits == 1 && !honours, h.Values.FullFlush),
		AllHonours: when(suits == 0, h.Values.AllHonours),
	}
}

// asSets reads a complete hand as four sets and a pair. It need not try each way to split the
// suits: their pungs are worth nothing unless all sets are pungs, and honours split in one way.
func (h *House) asSets(w *Win) Score {
	score := Score{Patterns: h.sharedPatterns(w)}
	pungs, scored, pair := 0, 0, false
	add := func(kind SetKind, tile mahjong.Tile) {
		pungs++
		if flowers := SetFlowers(kind, tile, w.Wind); flowers > 0 {
			score.Sets[scored] = SetScore{kind, tile, int8(flowers)}
			scored++
		}
	}
	for _, set := range w.Sets {
		if set.Kind != Chow {
			add(set.Kind, set.Tile)
		}
	}
	for t, count := range &w.Hand {
		switch tile := mahjong.Tile(t); {
		case count != 3:
			pair = pair || count == 2
		case tile == w.Tile && w.By != BySelf:
			add(Pung, tile)
		default:
			add(ConcealedPung, tile)
		}
	}
	score.Patterns.AllPungs = when(pungs == maxSets && pair, h.Values.AllPungs)
	return score
}

// SetFlowers is what a set is worth to the seat with this wind.
func SetFlowers(kind SetKind, tile mahjong.Tile, wind Wind) int {
	if tile.IsSuited() {
		return [...]int{Kong: 1, AddedKong: 1, ConcealedKong: 2, ConcealedPung: 0}[kind]
	}
	flowers := [...]int{Pung: 1, ConcealedPung: 2, Kong: 3, AddedKong: 3, ConcealedKong: 4}[kind]
	if tile.IsDragon() || tile == wind.tile() {
		flowers++
	}
	return flowers
}

func (w Wind) tile() mahjong.Tile { return mahjong.East + mahjong.Tile(w) }

func (h *House) addUp(score *Score, flowerTiles int) {
	sum, overlap := h.Combine(score.Patterns)
	score.Overlap, score.WinFlower = int8(overlap), when(h.WinFlower && sum == 0, 1)
	for _, set := range score.Sets {
		sum += int(set.Flowers)
	}
	score.FlowerTiles = int8(flowerTiles)
	score.Flowers = sum + overlap + int(score.WinFlower) + flowerTiles
}

// Combine adds up a hand's patterns. Their overlap, which is never above 0, is the discount on all but the richest.
func (h *House) Combine(patterns Patterns) (sum, overlap int) {
	var richest int8
	for _, flowers := range patterns.values() {
		sum, overlap = sum+int(flowers), overlap-int(min(flowers, h.PatternDiscount))
		richest = max(richest, flowers)
	}
	return sum, overlap + int(min(richest, h.PatternDiscount))
}
