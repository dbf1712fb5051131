package game

import (
	"testing"
)

func TestAHashIsOfTheSeedsBytes(t *testing.T) {
	// head -c 32 /dev/zero | sha256sum
	if got := (Seed{}).Hash(); got != "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925" {
		t.Error(got)
	}
}

func TestEveryOrderIsAsLikely(t *testing.T) {
	const orders, each = 24, 1000
	counts := map[[4]int]float64{}
	for n := range uint64(orders * each) {
		cards := [4]int{1, 2, 3, 4}
		Shuffle(SeedOf(n).Dice(0), cards[:])
		counts[cards]++
	}
	chiSquare := 0.0
	for _, count := range counts {
		chiSquare += (count - each) * (count - each) / each
	}
	// With 23 degrees of freedom, a fair shuffle exceeds 49.7 once in a thousand.
	if len(counts) != orders || chiSquare > 49.7 {
		t.Errorf("%d orders, with χ² = %.1f", len(counts), chiSquare)
	}
}
