package table_test

import (
	"slices"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/table"
)

// partyLength is how long the table's clock runs in a D-Island party of six, with talking bots in the seats that people leave.
// People answer at random, five seconds after they are asked.
func partyLength(t *testing.T, people int, seed uint64) time.Duration {
	seats := slices.Concat(slices.Repeat([]string{table.Human}, people), slices.Repeat([]string{"normal"}, 6-people))
	r := openSeeded(t, table.Setup{Game: "disland", Seats: seats, Options: game.Options{game.Preset: "party"}}, seed)
	for range people {
		r.join("someone")
	}
	began, rng := r.now, game.SeedOf(seed).Rand()
	for r.Status() == table.StatusPlaying {
		asked := slices.DeleteFunc(game.Everyone(people).List(), func(seat int) bool { return r.see(seat).Prompt == nil })
		if len(asked) == 0 {
			r.nudge(rng)
			continue
		}
		r.pass(5 * time.Second)
		for _, seat := range asked {
			legal := r.see(seat).Prompt.Legal
			r.act(seat, legal[rng.IntN(len(legal))])
		}
	}
	return r.now.Sub(began)
}

func TestAPartyOfSixEndsWithinTenMinutesTalkIncluded(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	const games = 2
	for _, people := range []int{1, 3, 5, 6} {
		var total, longest time.Duration
		for seed := range uint64(games) {
			length := partyLength(t, people, seed)
			total, longest = total+length, max(longest, length)
		}
		t.Logf("with %d people, a game takes %v, and up to %v", people, (total / games).Round(time.Second), longest.Round(time.Second))
		if longest > 10*time.Minute {
			t.Fail()
		}
	}
}
