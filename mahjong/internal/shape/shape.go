// Package shape measures how far the tiles of one suit are from forming sets and a pair.
package shape

// MaxSets is the number of sets in a complete hand.
const MaxSets = 4

// Distances holds how many tiles must be added to form each goal: [pairs][sets].
// Tiles that the goal does not use cost nothing.
type Distances [2][MaxSets + 1]uint8

// far marks a goal that cannot be formed. Two of them still add up within a byte.
const far = 100

var unreachable = Distances{{far, far, far, far, far}, {far, far, far, far, far}}

// Measure returns the distances of one suit, given the count of each rank and the most of it that a goal may use.
func Measure(counts, limits []uint8, chows bool) Distances {
	// best[older][newer] covers the ranks so far, with that many chows begun two ranks and one rank ago.
	// Three equal chows are also three pungs, so two are enough.
	type progress [3][3]Distances
	none := [3]Distances{unreachable, unreachable, unreachable}
	best := progress{none, none, none}
	best[0][0][0][0] = 0
	for rank, count := range counts {
		mostBegun := 0
		if chows && rank+2 < len(counts) {
			mostBegun = 2
		}
		next := progress{none, none, none}
		for older := range best {
			for newer := range best[older] {
				from := &best[older][newer]
				if *from == unreachable {
					continue
				}
				for begun := 0; begun <= mostBegun; begun++ {
					next[newer][begun].extend(from, begun, older+newer+begun, int(count), int(limits[rank]))
				}
			}
		}
		best = next
	}
	return best[0][0]
}

// extend lowers d by each way to use one more rank: in the chows through it, and perhaps in a pung or the pair.
func (d *Distances) extend(from *Distances, begun, inChows, count, limit int) {
	for _, use := range [...]struct{ pungs, pairs int }{{0, 0}, {1, 0}, {0, 1}} {
		used := inChows + 3*use.pungs + 2*use.pairs
		if used > limit {
			continue
		}
		cost, added := uint8(max(0, used-count)), begun+use.pungs
		for pairs := use.pairs; pairs < 2; pairs++ {
			for sets := added; sets <= MaxSets; sets++ {
				d[pairs][sets] = min(d[pairs][sets], from[pairs-use.pairs][sets-added]+cost)
			}
		}
	}
}

// Join returns the distances of two groups of suits taken together.
func Join(a, b *Distances) Distances {
	joined := unreachable
	for sets := range MaxSets + 1 {
		for inA := 0; inA <= sets; inA++ {
			inB := sets - inA
			joined[0][sets] = min(joined[0][sets], a[0][inA]+b[0][inB])
			joined[1][sets] = min(joined[1][sets], a[1][inA]+b[0][inB], a[0][inA]+b[1][inB])
		}
	}
	return joined
}
