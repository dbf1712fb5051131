package bot

import "github.com/parlor/parlor/mahjong"

// pick is a tile to follow, which stands for scale times its own chance.
type pick struct {
	tile  mahjong.Tile
	scale float32
}

// sampleSize narrows with depth, but widens for the last step, which decides the wait.
func sampleSize(depth, shanten int) int {
	size := 1
	switch depth {
	case 0:
		return mahjong.Kinds
	case 1:
		size = 3
	}
	if shanten == 1 {
		size *= 2
	}
	return size
}

// sample picks improving tiles at even intervals of their chances, from a random start.
func (e *explorer) sample(p *position, d distance, size int, random uint64, out []pick) []pick {
	interval := e.width(p, d.improving) / float32(size)
	next := mul(interval, float32(random>>40)/(1<<24))
	for t := range d.improving.All() {
		weight, hits := mul(e.left(p, t), e.drawn[t]), float32(0)
		if weight == 0 {
			continue
		}
		if d.improving.Len() <= size {
			out = append(out, pick{t, 1})
			continue
		}
		for ; next < weight; next += interval {
			hits++
		}
		if next -= weight; hits > 0 {
			out = append(out, pick{t, mul(hits, interval) / weight})
		}
	}
	return out
}
