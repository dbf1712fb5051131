package bot

import (
	"flag"
	"math"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/yixing"
)

var trebledHands = flag.Int("trebled-hands", 150, "how many hands TestHardPlaysForATrebledPattern plays under each set of rules")

// winsWith counts each pattern in the wins of four hard bots.
func winsWith(t *testing.T, options game.Options, hands int) map[string]int {
	play, wins := selfPlay(t, options, named(t, "hard")), map[string]int{}
	for n := range hands {
		p := play(n).Outcome.Win.Patterns
		for name, flowers := range map[string]int8{
			"concealed": p.Concealed, "all_pungs": p.AllPungs, "half_flush": p.HalfFlush,
			"full_flush": p.FullFlush, "seven_pairs": p.SevenPairs, "all_honours": p.AllHonours,
		} {
			if flowers > 0 {
				wins[name]++
			}
		}
	}
	return wins
}

func TestHardPlaysForATrebledPattern(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	hands, values := *trebledHands, yixing.UsualValues
	usual := winsWith(t, nil, hands)
	for name, flowers := range map[string]int8{
		"concealed": values.Concealed, "all_pungs": values.AllPungs, "half_flush": values.HalfFlush,
		"full_flush": values.FullFlush, "seven_pairs": values.SevenPairs, "all_honours": values.AllHonours,
	} {
		before, after := usual[name], winsWith(t, game.Options{name + "_flowers": 3 * int(flowers)}, hands)[name]
		t.Logf("%s: %d wins in %d hands, and %d when trebled", name, before, hands, after)
		if float64(after-before) < 2*math.Sqrt(float64(after+before)) {
			t.Errorf("%s is not clearly more common when trebled", name)
		}
	}
}
