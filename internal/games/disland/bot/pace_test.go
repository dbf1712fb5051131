package bot

import (
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/games/disland"
)

var sittings = flag.Int("sittings", 0, "how many games measure each preset's length at every size of table, with seeds from 2026")

// company is a table whose first seats are people. They choose as normal does, and need so long for each prompt.
type company struct {
	seats, people int
	options       game.Options
	thought       time.Duration
}

// sitting adds up the pauses of one game, and counts seat 0's prompts. No clock runs.
func (c company) sitting(t *testing.T, seed game.Seed) (length time.Duration, prompts int) {
	t.Helper()
	match, _, err := engine.Define(Definition()).NewMatch(c.seats, c.options)
	if err != nil {
		t.Fatal(err)
	}
	apply := func(events []engine.Event) {
		for _, event := range events {
			match.Apply(event)
		}
	}
	apply(match.Deal(seed))
	for answers := uint64(0); match.Phase() == game.InPlay; {
		if match.Waiting() == 0 {
			length += match.Tempo().Rest
			apply(match.Advance(seed, 1))
			continue
		}
		var slowest time.Duration
		for seat := range match.Waiting().All() {
			think, err := match.AskBot(seat, "normal", nil)
			if err != nil {
				t.Fatal(err)
			}
			answers++
			action, pause := think(game.Budget{}, seed.Derive("bot", answers))
			if seat < c.people {
				pause = c.thought
			}
			prompts += when(seat == 0, 1)
			slowest = max(slowest, pause)
			events, err := match.Decide(seat, action)
			if err != nil {
				t.Fatal(err)
			}
			apply(events)
		}
		length += slowest
	}
	return length, prompts
}

func TestOnePersonAndThreeBotsTakeAboutTenMinutes(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	const games = 100
	var total time.Duration
	var asked int
	for seed := range uint64(games) {
		length, prompts := company{seats: 4, people: 1, thought: 4 * time.Second}.sitting(t, game.SeedOf(seed))
		total, asked = total+length, asked+prompts
	}
	mean := total / games
	t.Logf("a game takes %v, and asks the person %d times", mean.Round(time.Second), asked/games)
	if mean < 6*time.Minute || mean > 11*time.Minute {
		t.Errorf("a game takes %v", mean)
	}
}

// lengths is the mean and the longest of some games among people who answer in five seconds.
func lengths(t *testing.T, preset string, people, games int) (mean, longest time.Duration) {
	all := make([]time.Duration, games)
	for i := range all {
		table := company{people, people, game.Options{game.Preset: preset}, 5 * time.Second}
		all[i], _ = table.sitting(t, game.SeedOf(uint64(2026_000+i)))
		mean += all[i] / time.Duration(games)
	}
	return mean.Round(time.Second), slices.Max(all).Round(time.Second)
}

func TestSixPeopleFinishAPartyWithinTenMinutes(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	if mean, longest := lengths(t, "party", 6, 200); longest > 10*time.Minute {
		t.Errorf("a game takes %v, and up to %v", mean, longest)
	}
}

func TestAPartyTakesUnderHalfAsLongAsTheOriginal(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	games := max(*sittings, 3)
	for people := 3; people <= disland.MaxSeats; people++ {
		short, longest := lengths(t, "party", people, games)
		long, _ := lengths(t, "original", people, games)
		t.Logf("%d people: party %v (at most %v), original %v", people, short, longest, long)
		if 2*short > long {
			t.Fail()
		}
	}
}
