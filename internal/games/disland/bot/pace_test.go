package bot

import (
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/engine"
)

// personPause is what a person is taken to need for each prompt.
const personPause = 4 * time.Second

// sitting adds up the pauses of one game in which a person has seat 0. No clock runs.
func sitting(t *testing.T, seed game.Seed) (length time.Duration, prompts int) {
	t.Helper()
	match, _, err := engine.Define(Definition()).NewMatch(4, nil)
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
			if seat == 0 {
				pause = personPause
				prompts++
			}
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
		length, prompts := sitting(t, game.SeedOf(seed))
		total, asked = total+length, asked+prompts
	}
	mean := total / games
	t.Logf("a game takes %v, and asks the person %d times", mean.Round(time.Second), asked/games)
	if mean < 6*time.Minute || mean > 11*time.Minute {
		t.Errorf("a game takes %v", mean)
	}
}
