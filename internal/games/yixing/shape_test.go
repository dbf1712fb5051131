package yixing

import (
	"testing"

	"github.com/parlor/parlor/mahjong"
)

func TestShantenCoversTheAllowedShapes(t *testing.T) {
	pairs, fours, unrelated := House{SevenPairs: true}, House{SevenPairs: true, FourAsTwoPairs: true}, House{ThirteenUnrelated: true}
	for _, test := range []struct {
		house House
		hand  string
		want  int
	}{
		{House{}, "1144m2255p3366s1z", 3},
		{pairs, "1144m2255p3366s1z", 0},
		{pairs, "1111m2255p3366s1z", 2},
		{fours, "1111m2255p3366s1z", 0},
		{unrelated, "147m258p369s1234z", 0},
		{unrelated, "147m258p369s1123z", 1},
		// No third rank fits beside 3 and 7, so one suit must change a tile.
		{unrelated, "37m37p37s1234567z", 1},
		{unrelated, "147m258p369s1z", 6},
	} {
		hand, err := mahjong.ParseHand(test.hand)
		if err != nil {
			t.Fatal(err)
		}
		if got := test.house.Shanten(&hand); got != test.want {
			t.Errorf("%s: shanten %d, want %d", test.hand, got, test.want)
		}
	}
}
