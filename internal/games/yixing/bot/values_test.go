package bot

import (
	"flag"
	"math"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/yixing"
)

var trebledHands = flag.Int("trebled-hands", 0, "measure every pattern in TestHardPlaysForATrebledPattern, over this many hands")

func byName(p yixing.Patterns) map[string]int8 {
	return map[string]int8{
		"concealed": p.Concealed, "all_pungs": p.AllPungs, "half_flush": p.HalfFlush,
		"full_flush": p.FullFlush, "seven_pairs": p.SevenPairs, "all_honours": p.AllHonours,
	}
}

// patternWins counts the patterns that hard wins with among greedy bots.
func patternWins(t *testing.T, options game.Options, hands int) map[string]int {
	play, wins := playAmong(t, options, named(t, "hard"), Greedy{}), map[string]int{}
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
	hands, patterns := 200, []string{"full_flush", "seven_pairs"}
	if *trebledHands > 0 {
		hands, patterns = *trebledHands, append(patterns, "concealed", "all_pungs", "half_flush", "all_honours")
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
