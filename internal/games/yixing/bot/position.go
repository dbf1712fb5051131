package bot

import (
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

func (p *position) canChow(lowest, claimed mahjong.Tile) bool {
	if !lowest.IsSuited() || lowest.Rank() > 7 {
		return false
	}
	for t := lowest; t < lowest+3; t++ {
		if t != claimed && p.hand[t] == 0 {
			return false
		}
	}
	return true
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
