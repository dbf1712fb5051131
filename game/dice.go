package game

import (
	"math/bits"
	"math/rand/v2"
)

// Dice is the chance of one step of a deal. Anyone may have to repeat a shuffle years later, so it uses
// only ChaCha8's specified output, and none of the library's methods on top, which may change.
type Dice struct {
	seed Seed
	step int
	// source is nil until the first draw, since most steps draw nothing.
	source *rand.ChaCha8
}

// Dice is the chance that rules are given at a step of the deal with this seed: 0 for Deal, and n for
// the deal's nth Advance. Step 0 keys ChaCha8 with the seed, and step n with Derive("advance", n).
func (s Seed) Dice(step int) *Dice { return &Dice{seed: s, step: step} }

// Below draws a number from 0 to n-1: ⌊x·n / 2⁶⁴⌋ for the next 64 bits x. Its bias, under n / 2⁶⁴, cannot be observed.
func (d *Dice) Below(n int) int {
	if d.source == nil {
		d.start()
	}
	high, _ := bits.Mul64(d.source.Uint64(), uint64(n))
	return int(high)
}

func (d *Dice) start() {
	key := d.seed
	if d.step > 0 {
		key = key.Derive("advance", uint64(d.step))
	}
	d.source = rand.NewChaCha8(key)
}

// Shuffle puts items in a random order, by Fisher and Yates's method from the last place down.
func Shuffle[T any](dice *Dice, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := dice.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
