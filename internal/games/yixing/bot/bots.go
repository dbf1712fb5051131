// Package bot holds the computer players of Yixing mahjong.
package bot

import (
	"time"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/games/yixing"
)

type (
	player = game.Player[yixing.Action, yixing.View]
	anyBot = game.Bot[yixing.Action, yixing.View]
)

// claimSearch is twice the longest that the hard level takes over a claim on a slow machine.
const claimSearch = 30 * time.Millisecond

// Players lists the bots that a table can seat. A level's name alone means its balanced personality.
var Players = func() []player {
	players := []player{
		{Name: "random", Bot: game.Random[yixing.Action, yixing.View]{}, Pause: normalPace.pause},
		{Name: "greedy", Bot: Greedy{}, Pause: normalPace.pause},
	}
	add := func(level string, pace pace, search time.Duration, with func(personality) anyBot) {
		players = append(players, player{Name: level, Bot: with(balanced), Pause: pace.pause, SecretSearch: search})
		for _, personality := range []personality{aggressive, cautious, balanced} {
			name := level + ":" + personality.name
			players = append(players, player{Name: name, Bot: with(personality), Pause: pace.pause, SecretSearch: search})
		}
	}
	add("easy", easyPace, 0, func(p personality) anyBot { return thinker{easy, p} })
	add("normal", normalPace, 0, func(p personality) anyBot { return thinker{normal, p} })
	add("hard", hardPace, claimSearch, func(p personality) anyBot { return expert{p} })
	return players
}()
