package mahjong

import "github.com/parlor/parlor/mahjong/internal/shape"

// Declared counts the tiles in a player's own chows, pungs and kongs, indexed by Tile.
//
// Its methods are the functions of the same names, made exact for a caller who knows those tiles:
// a hand that has punged 5m and holds the last one is not waiting to pair it. Waits is as quick as
// the function. Shanten and Improving search, and take microseconds instead of nanoseconds.
type Declared [Kinds]uint8

// Shanten is like the function Shanten, but counts the declared tiles among each kind's four copies.
func (d *Declared) Shanten(h *Hand) int {
	if !d.fits(h) {
		return Impossible
	}
	return shantenOf(d.measureAll(h), h.Size()/3)
}

// Improving returns the kinds that lower d.Shanten of a hand that is due to draw.
func (d *Declared) Improving(h *Hand) KindSet {
	size := h.Size()
	if !d.fits(h) || size%3 != 1 {
		return 0
	}
	suits, drawn := d.measureAll(h), *h
	before := shantenOf(suits, size/3)
	var kinds KindSet
	for t := range Tile(Kinds) {
		after := suits
		drawn[t]++
		after[t.Suit()] = d.measure(&drawn, t.Suit())
		drawn[t]--
		if shantenOf(after, size/3) < before {
			kinds = kinds.With(t)
		}
	}
	return kinds
}

// Waits is like the function Waits, but leaves out the kinds whose four copies the player has already.
func (d *Declared) Waits(h *Hand) KindSet {
	waits := Waits(h)
	if waits == 0 || !d.fits(h) {
		return 0
	}
	var live KindSet
	for t := range waits.All() {
		if h[t]+d[t] < copies {
			live = live.With(t)
		}
	}
	return live
}

func (d *Declared) fits(h *Hand) bool {
	for t, count := range h {
		if int(count)+int(d[t]) > copies {
			return false
		}
	}
	return isHandSize(checkedSize(h))
}

func (d *Declared) measure(h *Hand, suit Suit) shape.Distances {
	first, end := firstOf[suit], firstOf[suit+1]
	var limits [9]uint8
	for rank, count := range d[first:end] {
		limits[rank] = copies - count
	}
	return shape.Measure(h[first:end], limits[:], suit != Honours)
}

func (d *Declared) measureAll(h *Hand) (suits [Flowers]shape.Distances) {
	for suit := range Flowers {
		suits[suit] = d.measure(h, suit)
	}
	return suits
}

func shantenOf(suits [Flowers]shape.Distances, sets int) int {
	left, right := shape.Join(&suits[0], &suits[1]), shape.Join(&suits[2], &suits[3])
	return int(shape.Join(&left, &right)[1][sets]) - 1
}
