package mahjong

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/effort"
)

// solver shares nothing with the tables: it tries every winning hand that could be nearer than the best so far.
type solver struct {
	hand, goal, declared Hand
	best                 int
}

// groups holds every pung and chow.
var groups = func() (all [][]Tile) {
	for t := range Tile(Kinds) {
		all = append(all, []Tile{t, t, t})
		if t.IsSuited() && t.Rank() <= 7 {
			all = append(all, []Tile{t, t + 1, t + 2})
		}
	}
	return all
}()

func solve(hand, declared Hand) int {
	s := solver{hand: hand, declared: declared, best: Impossible}
	var touching [][]Tile
	for _, group := range groups {
		if hand[group[0]]+hand[group[1]]+hand[group[2]] > 0 {
			touching = append(touching, group)
		}
	}
	// Some kinds are always left from which to draw a whole pair or whole sets.
	s.try(nil, touching, hand.Size()/3, 2)
	for pair := range Tile(Kinds) {
		if hand[pair] > 0 {
			s.try([]Tile{pair, pair}, touching, hand.Size()/3, 0)
		}
	}
	return s.best - 1
}

func (s *solver) try(group []Tile, candidates [][]Tile, sets, lacking int) {
	possible := true
	for _, t := range group {
		s.goal[t]++
		possible = possible && s.goal[t]+s.declared[t] <= copies
		if s.goal[t] > s.hand[t] {
			lacking++
		}
	}
	if possible && lacking < s.best {
		s.best = min(s.best, lacking+3*sets)
		for i := 0; i < len(candidates) && sets > 0; i++ {
			s.try(candidates[i], candidates[i:], sets-1, lacking)
		}
	}
	for _, t := range group {
		s.goal[t]--
	}
}

func TestEveryOneSuitHand(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	for _, suit := range []Suit{Dots, Honours} {
		var h Hand
		var fill func(kind Tile, size int)
		fill = func(kind Tile, size int) {
			if kind.Suit() != suit {
				checkWithMirror(t, h, suit)
				return
			}
			for count := range min(copies, maxHand-size) + 1 {
				h[kind] = uint8(count)
				fill(kind+1, size+count)
			}
		}
		fill(NewTile(suit, 1), 0)
	}
}

// checkWithMirror solves once for a hand and the hand with its ranks reversed, which halves the time.
func checkWithMirror(t *testing.T, h Hand, suit Suit) {
	mirror := h
	slices.Reverse(mirror[firstOf[suit]:firstOf[suit+1]])
	if h.Size()%3 == 0 || slices.Compare(h[:], mirror[:]) > 0 {
		return
	}
	if want := solve(h, Hand{}); Shanten(&h) != want || Shanten(&mirror) != want {
		t.Fatalf("%v and %v: got %d and %d, want %d", h, mirror, Shanten(&h), Shanten(&mirror), want)
	}
}

func TestMixedHands(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for i := range effort.Of(2000) {
		if h := variedHand(rng, 1+i%2); Shanten(&h) != solve(h, Hand{}) {
			t.Fatalf("%v: got %d, want %d", h, Shanten(&h), solve(h, Hand{}))
		}
	}
}

func TestDeclaredTilesAreNotDrawnAgain(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	rng := rand.New(rand.NewPCG(5, 5))
	differing := 0
	for range 400 {
		sets, first := 1+rng.IntN(4), Tile(rng.IntN(Kinds-7))
		h := randomHand(rng, 13-3*sets, first, first+8)
		var d Declared
		for range sets {
			kind := first + Tile(rng.IntN(8))
			d[kind] = copies - h[kind]
		}
		want := solve(h, Hand(d))
		var improving, waits KindSet
		for kind := range Tile(Kinds) {
			drawn := h
			drawn[kind]++
			if drawn[kind]+d[kind] <= copies && solve(drawn, Hand(d)) < want {
				improving = improving.With(kind)
			}
		}
		if want == 0 {
			waits = improving
		}
		if d.Shanten(&h) != want || d.Improving(&h) != improving || d.Waits(&h) != waits {
			t.Fatalf("%v beside %v: got %d, %v, %v; want %d, %v, %v",
				h, Hand(d), d.Shanten(&h), d.Improving(&h), d.Waits(&h), want, improving, waits)
		}
		if want != Shanten(&h) {
			differing++
		}
	}
	if differing == 0 {
		t.Error("the declared tiles never mattered")
	}
}
