// Package bot holds the computer players of Yixing mahjong.
package bot

import (
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
)

type (
	seated = game.Bot[yixing.Action, yixing.View]
	// Strategy is how a bot plays this game.
	Strategy = game.Strategy[yixing.Action, yixing.View]
)

// claimSearch is twice the longest that the hard level takes over a claim on a slow machine.
const claimSearch = 30 * time.Millisecond

// Bots lists the bots that a table can seat. A level's name alone means its balanced personality.
var Bots = func() []seated {
	bots := []seated{
		{Name: "random", Strategy: game.Random[yixing.Action, yixing.View]{}, Pause: normalPace.pause},
		{Name: "greedy", Strategy: Greedy{}, Pause: normalPace.pause},
	}
	add := func(level string, pace pace, search time.Duration, with func(personality) Strategy) {
		bots = append(bots, seated{Name: level, Strategy: with(balanced), Pause: pace.pause, SecretSearch: search})
		for _, personality := range []personality{aggressive, cautious, balanced} {
			name := level + ":" + personality.name
			bots = append(bots, seated{Name: name, Strategy: with(personality), Pause: pace.pause, SecretSearch: search})
		}
	}
	add("easy", easyPace, 0, func(p personality) Strategy { return thinker{easy, p} })
	add("normal", normalPace, 0, func(p personality) Strategy { return thinker{normal, p} })
	add("hard", hardPace, claimSearch, func(p personality) Strategy { return hard{p} })
	add("master", hardPace, masterSearches*claimSearch, func(p personality) Strategy { return master{p} })
	return bots
}()

// Named is the strategy of one of Bots, and nil for any other name.
func Named(name string) Strategy {
	for _, each := range Bots {
		if each.Name == name {
			return each.Strategy
		}
	}
	return nil
}

// Definition is the whole game: its rules, with its bots and its coach.
func Definition() game.Definition[yixing.State, yixing.Action, yixing.Event, yixing.View] {
	whole := yixing.Definition
	whole.Bots, whole.StandIn, whole.Coach = Bots, "normal", Coach
	return whole
}
