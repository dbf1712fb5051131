package disland

import (
	"iter"
	"math/bits"
)

// Cell is a place on the island. Cells are numbered ring by ring from the centre, so a smaller
// island is the start of a larger one.
type Cell uint8

// Centre (終点) never sinks.
const Centre Cell = 0

const (
	tinyIsland  = 7
	smallIsland = 19
	largeIsland = 37
)

// Cells is a set of cells.
type Cells uint64

func (c Cells) Has(cell Cell) bool      { return c>>cell&1 != 0 }
func (c Cells) With(cell Cell) Cells    { return c | 1<<cell }
func (c Cells) Without(cell Cell) Cells { return c &^ (1 << cell) }
func (c Cells) Len() int                { return bits.OnesCount64(uint64(c)) }

// First is the lowest of them.
func (c Cells) First() Cell { return Cell(bits.TrailingZeros64(uint64(c))) }

// All yields the cells in ascending order.
func (c Cells) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for ; c != 0; c &= c - 1 {
			if !yield(c.First()) {
				return
			}
		}
	}
}

// hex is a cell's axial coordinates.
type hex struct{ q, r int }

var hexes = func() []hex {
	list := []hex{{0, 0}}
	for ring := 1; len(list) < largeIsland; ring++ {
		at := hex{0, -ring}
		for _, side := range []hex{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}} {
			for range ring {
				list = append(list, at)
				at = hex{at.q + side.q, at.r + side.r}
			}
		}
	}
	return list
}()

// Distance counts the steps between two cells, sunk or not.
func Distance(a, b Cell) int {
	q, r := hexes[a].q-hexes[b].q, hexes[a].r-hexes[b].r
	return max(q, -q, r, -r, q+r, -q-r)
}

// around holds each cell and its neighbours.
var around = func() (around [largeIsland]Cells) {
	for a := range Cell(largeIsland) {
		for b := range Cell(largeIsland) {
			if Distance(a, b) <= 1 {
				around[a] = around[a].With(b)
			}
		}
	}
	return around
}()

// twoSteps is the cells within two steps of a cell, walking only on the given ones.
func twoSteps(from Cell, ground Cells) (reach Cells) {
	for between := range (around[from] & ground).All() {
		reach |= around[between]
	}
	return reach & ground
}
