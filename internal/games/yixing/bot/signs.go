package bot

import (
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// signs is all that the table shows of one rival's hand, as the reader takes it in.
type signs struct {
	*outlook
	rival
	wind yixing.Wind
	sets summary
	// overall is the part of the inputs that is the same for every kind.
	overall inputs
	// fresh is 1 for the kind that it discarded last, and fades for earlier ones. early does the same from its first discard on.
	fresh, early [mahjong.Kinds]float32
	// passed is 1 for a kind that has just gone by it, and fades.
	passed [mahjong.Kinds]float32
	// By suit: how many tiles it has discarded, how fresh they are, and its sets.
	thrown, declared [mahjong.Honours + 1]int
	thrownLately     [mahjong.Honours + 1]float32
	exposures        [mahjong.Kinds]int
	allExposure      int
	// usualPayment is a rough one for dealing in to it, in points, by the house's values.
	usualPayment float32
}

func (o *outlook) readSigns(seat int) *signs {
	place := &o.view.Places[seat]
	s := &signs{outlook: o, rival: o.readRival(seat), wind: o.view.Wind(seat), sets: summarise(place.Sets(), o.view.Wind(seat))}
	var middles, earlyMiddles, repeats, turn int
	var middlesLately, honoursLately float32
	discards := o.view.Discards()
	for i, discard := range discards {
		t := discard.Tile
		if int(discard.Seat) != seat {
			s.passed[t] = max(0, 1-share(len(discards)-1-i, 20))
			continue
		}
		fresh := share(2, 1+s.turns-turn)
		if s.fresh[t] > 0 {
			repeats++
		}
		s.fresh[t], s.early[t] = fresh, max(s.early[t], share(4, 4+turn))
		s.thrown[t.Suit()]++
		s.thrownLately[t.Suit()] += mul(fresh, fresh)
		if turn++; t.IsHonour() {
			honoursLately += mul(fresh, fresh)
		} else if edgeDistance(t) >= 3 {
			if middles, middlesLately = middles+1, middlesLately+mul(fresh, fresh); turn <= 5 {
				earlyMiddles++
			}
		}
	}
	for _, set := range place.Sets() {
		s.declared[set.Tile.Suit()]++
	}
	for t := range allKinds.All() {
		s.exposures[t] = o.exposure(&s.rival, t)
		s.allExposure += s.exposures[t]
	}
	flowers := place.Flowers.Len() + s.sets.flowers
	known := flowers + o.patternFlowers(0, !s.sets.exposed)
	// It may be playing for a pattern, of which all pungs stands for any.
	likely := known + (int(o.house.Values.AllPungs)+int(o.house.Values.HalfFlush))/6
	s.usualPayment = float32(o.payment(o.points(likely, s.rival.sets == 4), seat)) / point

	in := &s.overall
	in.put(share(s.turns, 12), share(6, 6+s.turns), share(o.view.TilesLeft, 80), share(flowers, 4), share(repeats, 3))
	in.put(share(middles, s.turns+1), share(earlyMiddles, 3), middlesLately, honoursLately, share(s.thrown[mahjong.Honours], s.turns+1))
	in.put(share(min(s.thrown[0], s.thrown[1], s.thrown[2]), 3), share(max(0, o.house.MinDiscard-known), 3))
	in.oneOf(s.rival.sets, 4)
	in.flags(s.sets.exposed, s.sets.chows, s.wants != 0, o.reachesMinimum(known, yixing.ByDiscard, s.rival.sets == 4))
	return s
}

// readerInputs is how many inputs signs.of puts.
const readerInputs = 60

// of is the reader's inputs for one kind. A suit's two ends are alike to it.
func (s *signs) of(t mahjong.Tile) *inputs {
	in, suit, left := s.overall, t.Suit(), int(s.unseen[t])
	in.oneOf(edgeDistance(t), 5)
	in.oneOf(left, 3)
	in.flags(t.IsHonour(), left == 4, s.fresh[t] > 0, s.wants.Has(t))
	in.put(s.fresh[t], s.early[t], s.passed[t], share(int(s.view.Discarded[t]), 2), share(yixing.SetFlowers(yixing.Pung, t, s.wind), 2))
	in.put(share(s.thrown[suit], s.turns+1), share(1, 1+s.thrown[suit]), s.thrownLately[suit])
	in.put(share(s.declared[suit], 2), share(s.rival.sets-s.declared[suit]-s.declared[mahjong.Honours], 2), share(20*s.exposures[t], s.allExposure))
	if t.IsHonour() {
		return &in
	}
	for _, way := range [...]int{1, -1} {
		if t.Rank() > 5 {
			way = -way
		}
		var unseen [3]int
		for steps := 1; steps <= 3; steps++ {
			near := mahjong.Tile(int(t) + way*steps)
			if rank := t.Rank() + way*steps; rank < 1 || rank > 9 {
				in.put(0, 0)
			} else if unseen[steps-1] = int(s.unseen[near]); steps < 3 {
				in.put(s.fresh[near], s.early[near])
			} else {
				in.put(s.fresh[near], s.passed[near])
			}
		}
		in.put(share(unseen[0], 4), share(unseen[0]*unseen[1], 16))
	}
	in.flags(s.thrown[suit] == min(s.thrown[0], s.thrown[1], s.thrown[2]))
	return &in
}
