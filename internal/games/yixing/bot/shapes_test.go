package bot

import (
	"testing"

	"github.com/parlor/parlor/mahjong"
)

func TestDistances(t *testing.T) {
	hand := func(text string) *mahjong.Hand { return new(mustHand(t, text)) }
	for name, test := range map[string]struct {
		got       distance
		shanten   int
		improving string
	}{
		"seven pairs":              {toSevenPairs(hand("1122m3344p55s123z"), false), 1, "123z"},
		"four as two pairs":        {toSevenPairs(hand("1111m3344p5566s1z"), true), 0, "1z"},
		"all pungs, ready":         {toAllPungs(hand("111m22p33s"), 2), 0, "2p3s"},
		"all pungs, a pair shy":    {toAllPungs(hand("111m22p39s"), 2), 1, "2p39s"},
		"half flush":               {toFlush(hand("12345678m1122z9p"), flush.kinds()), 1, "369m12z"},
		"full flush":               {toFlush(hand("12345678999m12z"), fullFlush.kinds()), 2, "123456789m"},
		"all honours":              {toAllHonours(hand("11122z345z12345m"), 0), 5, "2345z"},
		"all honours, a group shy": {toAllHonours(hand("111222333z44z19m"), 0), 2, "4567z"},
		"too far from any flush":   {toFlush(hand("123456m123p1234s"), flush.kinds()), mahjong.Impossible, ""},
		"thirteen unrelated":       {toThirteenUnrelated(hand("147m258p36s12345z")), 0, "9s67z"},
	} {
		if test.got.shanten != test.shanten || test.got.improving.String() != test.improving {
			t.Errorf("%s: got %d and %v, want %d and %s", name, test.got.shanten, test.got.improving, test.shanten, test.improving)
		}
	}
}
