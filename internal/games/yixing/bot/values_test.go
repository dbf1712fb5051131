package bot

import (
	"flag"
	"math"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/yixing"
)

var trebledHands = flag.Int("trebled-hands", 0, "measure five patterns in TestHardPlaysForATrebledPattern, over this many hands")

func byName(p yixing.Patterns) map[string]int8 {
	return map[string]int8{
		"concealed": p.Concealed, "all_pungs": p.AllPungs, "half_flush": p.HalfFlush,
		"full_flush": p.FullFlush, "seven_pairs": p.SevenPairs, "all_honours": p.AllHonours,
	}
}

// patternWins counts the patterns that hard wins with among greedy bots.
func patternWins(t *testing.T, options game.Options, hands int) map[string]int {
	play, wins := playAmong(t, options, Named("hard"), Greedy{}), map[string]int{}
	for n := range hands {
		win := play(n).Outcome.Win
		for name, flowers := range byName(win.Patterns) {
			if win.Seat == 0 && flowers > 0 {
				wins[name]++
			}
		}
	}
	return wins
}

func TestHardPlaysForATrebledPattern(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	hands, patterns := 160, []string{"half_flush"}
	if *trebledHands > 0 {
		hands, patterns = *trebledHands, append(patterns, "concealed", "all_pungs", "full_flush", "seven_pairs")
	}
	usual := patternWins(t, nil, hands)
	for _, name := range patterns {
		trebled := game.Options{name + "_flowers": 3 * int(byName(yixing.UsualValues)[name])}
		before, after := usual[name], patternWins(t, trebled, hands)[name]
		t.Logf("%s: %d wins in %d hands, and %d when trebled", name, before, hands, after)
		if float64(after-before) <= 2*math.Sqrt(float64(after+before)) {
			t.Errorf("%s is not clearly more common when trebled", name)
		}
	}
}

func TestHardWeighsTheHousesValues(t *testing.T) {
	offer := scene{hand: "45m123p456s1188p9s", flowers: 3, offered: "3m", legal: "chow 345m,pass"}
	for _, test := range []struct {
		options        game.Options
		scene          scene
		usual, changed string
	}{
		{game.Options{"full_flush_flowers": 24}, scene{hand: "111234567899m44z"}, "discard 9m", "discard 4z"},
		{game.Options{"all_honours_flowers": 39}, scene{hand: "11122233z456z123m"}, "discard 6z", "discard 1m"},
		{game.Options{"seven_pairs_flowers": 30}, scene{hand: "1122m3344p567s89s1z"}, "discard 1z", "discard 5s"},
		{game.Options{"concealed_flowers": 0}, offer, "pass", "chow 345m"},
		{game.Options{"max_points": 3}, offer, "pass", "chow 345m"},
	} {
		usual := test.scene.choice(t, Named("hard"))
		test.scene.options = test.options
		if changed := test.scene.choice(t, Named("hard")); usual != test.usual || changed != test.changed {
			t.Errorf("%s, and under %v, %s; want %s and %s", usual, test.options, changed, test.usual, test.changed)
		}
	}
}
