package bot

import (
	"math"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/yixing"
)

// Each level plays the same deals from the same seat, which takes much of the luck out of the difference.
func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	const hands = 800
	rules, _, err := yixing.Definition.Open(yixing.Seats, nil)
	if err != nil {
		t.Fatal(err)
	}
	driver := game.Drive(rules)
	points := func(name string, hand int) float64 {
		bots, seat := []Strategy{Greedy{}, Greedy{}, Greedy{}, Greedy{}}, hand%yixing.Seats
		bots[seat] = Named(name)
		driver.Restart()
		driver.Deal(game.SeedOf(uint64(hand)))
		if err := driver.Finish(bots, game.SeedOf(uint64(hand)).Derive("bots", 0).Rand()); err != nil {
			t.Fatal(err)
		}
		return float64(driver.State.Outcome.Payments[seat])
	}
	var normalOverEasy, hardOverNormal figure
	for hand := range hands {
		middle := points("normal", hand)
		normalOverEasy.add(middle - points("easy", hand))
		hardOverNormal.add(points("hard", hand) - middle)
	}
	for name, gain := range map[string]figure{"normal over easy": normalOverEasy, "hard over normal": hardOverNormal} {
		mean := gain.sum / hands
		// A gain above this is real with 95% confidence.
		doubt := 1.645 * math.Sqrt((gain.squares/hands-mean*mean)/hands)
		t.Logf("%s: %+.2f points a hand, and luck explains %.2f", name, mean, doubt)
		if mean <= doubt {
			t.Errorf("the gain of %s is not clear of luck", name)
		}
	}
}
