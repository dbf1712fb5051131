package mahjong

import (
	"slices"

	"github.com/parlor/parlor/mahjong/internal/shape"
)

//go:generate go run ./internal/tablegen

// Suits that are equally far from every number of sets, with and without a pair, form one class.
// There are few classes, so a hand's shanten is four look-ups for its suits and three to join them.
type class = shape.Class

const (
	headCodes   = 5 * 5 * 5 * 5 // the counts of ranks 1 to 4, read as a number in base 5
	tailCodes   = 5 * headCodes // ranks 5 to 9
	endingCodes = 5 * 5 * 5
	honourCodes = 25 * tailCodes
	suitShapes  = 405_350 // the suits of at most 14 tiles
	classSpace  = 256     // any byte is an index, which spares the bounds checks
)

var (
	// A suit's class is suitClass[headStart[head]+tailOrder[tail]]. Tails are ordered by size,
	// so the tails that fit beside a head are the first few, and the table has no gaps.
	headStart   [headCodes]uint32
	tailOrder   [tailCodes]uint16
	suitClass   [suitShapes]class
	honourClass [honourCodes]class

	// joined is the class of two groups of suits taken together.
	joined [classSpace][classSpace]class
	// missing[sets][a][b] is how many tiles two groups lack to make that many sets and a pair.
	missing [shape.MaxSets + 1][classSpace][classSpace]uint8
)

func init() { buildTables() }

func buildTables() {
	fillSuits()
	endings{}.unfold(catalogue.Honours, honourClass[:])
	fillJoins()
}

// endings holds what each node three ranks from the end of a trie unfolds to. Many paths share one.
type endings map[uint16]*[endingCodes]class

// unfold writes the class of every path from a node of the catalogue's tries, in order of code.
func (known endings) unfold(node uint16, classes []class) {
	if len(classes) == endingCodes {
		if ending := known[node]; ending != nil {
			copy(classes, ending[:])
			return
		}
		defer func() { known[node] = new([endingCodes]class(classes)) }()
	}
	part := len(classes) / 5
	for count, child := range &catalogue.Nodes[node] {
		if part == 1 {
			classes[count] = class(child)
		} else {
			known.unfold(child, classes[count*part:][:part])
		}
	}
}

func codeSize(code int) (size int) {
	for ; code > 0; code /= 5 {
		size += code % 5
	}
	return size
}

func fillSuits() {
	var bySize [5*copies + 1][]uint16
	for tail := range tailCodes {
		size := codeSize(tail)
		bySize[size] = append(bySize[size], uint16(tail))
	}
	for order, tail := range slices.Concat(bySize[:]...) {
		tailOrder[tail] = uint16(order)
	}
	var classes [tailCodes]class
	known, next := endings{}, uint32(0)
	for head := range headCodes {
		headStart[head] = next
		node := catalogue.Suits
		for place := headCodes / 5; place > 0; place /= 5 {
			node = catalogue.Nodes[node][head/place%5]
		}
		known.unfold(node, classes[:])
		for size := range maxHand + 1 - codeSize(head) {
			for _, tail := range bySize[size] {
				suitClass[next] = classes[tail]
				next++
			}
		}
	}
}

// fillJoins joins every two classes that fit in one hand. A join may be a new class, which is joined in its turn.
func fillJoins() {
	classes, fewest := slices.Clone(catalogue.Classes), slices.Clone(catalogue.Fewest)
	numbers := make(map[shape.Distances]class, classSpace)
	for number, distances := range classes {
		numbers[distances] = class(number)
	}
	var done [classSpace][classSpace]bool
	for again := true; again; {
		again = false
		for a := 0; a < len(classes); a++ {
			for b := range a + 1 {
				size := fewest[a] + fewest[b]
				if size > maxHand {
					continue
				}
				if !done[a][b] {
					done[a][b] = true
					distances := shape.Join(&classes[a], &classes[b])
					number, known := numbers[distances]
					if !known {
						number = class(len(classes))
						numbers[distances] = number
						classes, fewest = append(classes, distances), append(fewest, maxHand+1)
					}
					joined[a][b], joined[b][a] = number, number
					for sets, distance := range distances[1] {
						missing[sets][a][b], missing[sets][b][a] = distance, distance
					}
				}
				if both := joined[a][b]; size < fewest[both] {
					fewest[both], again = size, true
				}
			}
		}
	}
}
