package bot

import (
	"encoding/binary"

	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// position is the bot's own tiles, now or in a future that it imagines.
type position struct {
	hand     mahjong.Hand
	sets     [4]yixing.Set
	declared uint8
}

func positionOf(view *yixing.View) position {
	p := position{hand: *view.Hand()}
	p.declared = uint8(copy(p.sets[:], view.Places[view.Seat].Sets()))
	return p
}

func (p *position) declaredSets() []yixing.Set { return p.sets[:p.declared] }

// key tells apart the positions that can score differently, but for a chance of 2⁻⁶⁴.
func (p *position) key(wind yixing.Wind) uint64 {
	sets, le := summarise(p.declaredSets(), wind), binary.LittleEndian
	rest := uint64(p.hand[32]) | uint64(p.hand[33])<<4 | uint64(sets.flowers)<<8
	for bit, has := range [...]bool{
		sets.exposed, sets.chows, sets.kinds&honours != 0,
		sets.kinds&kindsOfSuit(0) != 0, sets.kinds&kindsOfSuit(1) != 0, sets.kinds&kindsOfSuit(2) != 0,
	} {
		if has {
			rest |= 1 << (16 + bit)
		}
	}
	low, high := le.Uint64(p.hand[0:])|le.Uint64(p.hand[8:])<<4, le.Uint64(p.hand[16:])|le.Uint64(p.hand[24:])<<4
	return scramble(scramble(scramble(low)^high) ^ rest)
}

// scramble is SplitMix64's finaliser.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// toSets measures the way to sets and a pair, for a hand that is due to draw.
func (p *position) toSets() distance {
	return p.possible(distance{mahjong.Shanten(&p.hand), mahjong.Improving(&p.hand)})
}

// possible corrects a distance to sets and a pair on which only a fifth copy could improve. The exact
// search is a hundred times slower, so it runs only then.
func (p *position) possible(d distance) distance {
	for t := range d.improving.All() {
		if p.owned(t) < 4 {
			return d
		}
	}
	declared := yixing.Declared(p.declaredSets())
	return distance{declared.Shanten(&p.hand), declared.Improving(&p.hand)}
}

// owned counts the copies of a kind in the hand and its sets.
func (p *position) owned(t mahjong.Tile) int {
	count := int(p.hand[t])
	for _, set := range p.declaredSets() {
		switch {
		case set.Kind == yixing.Chow && t >= set.Tile && t < set.Tile+3:
			count++
		case set.Tile == t && set.Kind.IsKong():
			count += 4
		case set.Tile == t:
			count += 3
		}
	}
	return count
}

// with returns the position after declaring a set.
func (p position) with(set yixing.Set) position {
	set.TakeFrom(&p.hand)
	p.sets[p.declared] = set
	p.declared++
	return p
}

// withOwnKong returns the position after a concealed or an added kong.
func (p position) withOwnKong(t mahjong.Tile) position {
	for i, set := range p.declaredSets() {
		if set.Kind == yixing.Pung && set.Tile == t {
			p.sets[i].Kind = yixing.AddedKong
			p.hand[t]--
			return p
		}
	}
	return p.with(yixing.Set{Kind: yixing.ConcealedKong, Tile: t})
}

// summary is what a seat's declared sets amount to.
type summary struct {
	kinds          mahjong.KindSet
	flowers        int
	exposed, chows bool
}

func summarise(sets []yixing.Set, wind yixing.Wind) (s summary) {
	for _, set := range sets {
		s.kinds = s.kinds.With(set.Tile)
		s.flowers += yixing.SetFlowers(set.Kind, set.Tile, wind)
		s.exposed = s.exposed || set.Kind != yixing.ConcealedKong
		s.chows = s.chows || set.Kind == yixing.Chow
	}
	return s
}

// claimable lists the sets that a discard would make: a pung first, and then any chows.
func (p *position) claimable(t mahjong.Tile, chows bool, out []yixing.Set) []yixing.Set {
	if p.hand[t] >= 2 {
		out = append(out, yixing.Set{Kind: yixing.Pung, Tile: t, Claimed: t})
	}
	for lowest := max(t, 2) - 2; chows && lowest <= t; lowest++ {
		if yixing.CanChow(&p.hand, lowest, t) {
			out = append(out, yixing.Set{Kind: yixing.Chow, Tile: lowest, Claimed: t})
		}
	}
	return out
}
