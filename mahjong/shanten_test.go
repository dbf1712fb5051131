package mahjong

import (
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/effort"
)

func mustHand(t testing.TB, text string) *Hand {
	t.Helper()
	hand, err := ParseHand(text)
	if err != nil {
		t.Fatalf("ParseHand(%q): %v", text, err)
	}
	return &hand
}

// randomHand deals from the kinds first to end-1. A narrow range gives the tangled hands.
func randomHand(rng *rand.Rand, size int, first, end Tile) (h Hand) {
	for size > 0 {
		t := first + Tile(rng.IntN(int(end-first)))
		if rng.IntN(copies) >= int(h[t]) {
			h[t]++
			size--
		}
	}
	return h
}

// variedHand has 3n + extra tiles, from a range of kinds of any width.
func variedHand(rng *rand.Rand, extra int) Hand {
	width := 4 + rng.IntN(Kinds-3)
	first := rng.IntN(Kinds - width + 1)
	return randomHand(rng, 3*min(4, rng.IntN(8))+extra, Tile(first), Tile(first+width))
}

func TestVectors(t *testing.T) {
	data, err := os.ReadFile("testdata/shanten.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		text, _, _ := strings.Cut(row, "\t")
		h := mustHand(t, text)
		got := []string{h.String(), strconv.Itoa(Shanten(h)), "-", "-"}
		if pairs := SevenPairsShanten(h); pairs != Impossible {
			got[2] = strconv.Itoa(pairs)
		}
		if h.Size()%3 == 1 {
			got[3] = Improving(h).String()
		}
		if want := strings.Split(row, "\t"); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestImprovingLowersShanten(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range effort.Of(50_000) {
		h := variedHand(rng, 1)
		var improving, waits KindSet
		for kind := range Tile(Kinds) {
			drawn := h
			drawn[kind]++
			if Shanten(&drawn) < Shanten(&h) {
				improving = improving.With(kind)
			}
			if IsComplete(&drawn) {
				waits = waits.With(kind)
			}
		}
		if Improving(&h) != improving || Waits(&h) != waits {
			t.Fatalf("%v: improving %v and waits %v, want %v and %v", h, Improving(&h), Waits(&h), improving, waits)
		}
	}
}

func TestDiscardsMatchTheHandsLeft(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range effort.Of(50_000) {
		h := variedHand(rng, 2)
		want := []Discard{{Tile: Red}} // what the buffer held stays
		for _, kind := range slices.Compact(h.Tiles()) {
			left := h
			left[kind]--
			want = append(want, Discard{kind, Shanten(&left), Improving(&left)})
		}
		if got := Discards(&h, []Discard{{Tile: Red}}); !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", h, got, want)
		}
	}
}

func TestImpossibleHands(t *testing.T) {
	hands := []Hand{{}, {3}, {4, 4, 4, 4}, {4, 4, 4, 4, 1}, Hand(slices.Repeat([]uint8{4}, Kinds))}
	for kind := range Kinds {
		for count := copies + 1; count <= 255; count++ {
			var h Hand
			h[kind] = uint8(count)
			hands = append(hands, h)
			h[(kind+1)%Kinds] = 2
			hands = append(hands, h)
		}
	}
	var none Declared
	for _, h := range hands {
		if Shanten(&h) != Impossible || SevenPairsShanten(&h) != Impossible || none.Shanten(&h) != Impossible ||
			IsComplete(&h) || Improving(&h)|Waits(&h)|none.Improving(&h)|none.Waits(&h) != 0 || Discards(&h, nil) != nil {
			t.Fatalf("%v is taken for a hand", [Kinds]uint8(h))
		}
	}
}

func TestNoAllocation(t *testing.T) {
	ready, drawn := mustHand(t, "1112345678999m"), mustHand(t, "147m258p369s12345z")
	var declared Declared
	allocations := testing.AllocsPerRun(10, func() {
		var buf [maxHand]Discard
		sink += Shanten(ready) + SevenPairsShanten(ready) + Waits(ready).Len() + len(Discards(drawn, buf[:0]))
		sink += declared.Shanten(ready) + declared.Improving(ready).Len() + declared.Waits(ready).Len()
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

var sink int

func benchmarkHands(b *testing.B, measure func(*Hand) int) {
	rng := rand.New(rand.NewPCG(3, 3))
	hands := make([]Hand, 100_000)
	for i := range hands {
		hands[i] = randomHand(rng, maxHand, 0, Kinds)
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if i == len(hands) {
			i = 0
		}
		sink += measure(&hands[i])
	}
}

func BenchmarkShanten(b *testing.B) { benchmarkHands(b, Shanten) }

func BenchmarkDiscards(b *testing.B) {
	var buf [maxHand]Discard
	benchmarkHands(b, func(h *Hand) int { return len(Discards(h, buf[:0])) })
}

func BenchmarkDeclaredShanten(b *testing.B) { benchmarkHands(b, new(Declared).Shanten) }

func BenchmarkTables(b *testing.B) {
	for b.Loop() {
		buildTables()
	}
}
