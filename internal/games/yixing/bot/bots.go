// Package bot holds the computer players of Yixing mahjong.
package bot

import (
	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/games/yixing"
)

type (
	player = game.Player[yixing.Action, yixing.View]
	anyBot = game.Bot[yixing.Action, yixing.View]
)

// Players lists the bots that a table can seat. A level's name alone means its balanced personality.
var Players = func() []player {
	players := []player{
		{Name: "random", Bot: game.Random[yixing.Action, yixing.View]{}, Pause: normalPace.pause},
		{Name: "greedy", Bot: Greedy{}, Pause: normalPace.pause},
	}
	add := func(level string, pace pace, with func(personality) anyBot) {
		players = append(players, player{Name: level, Bot: with(balanced), Pause: pace.pause})
		for _, personality := range []personality{aggressive, cautious, balanced} {
			players = append(players, player{Name: level + ":" + personality.name, Bot: with(personality), Pause: pace.pause})
		}
	}
	add("easy", easyPace, func(p personality) anyBot { return thinker{easy, p} })
	add("normal", normalPace, func(p personality) anyBot { return thinker{normal, p} })
	add("hard", hardPace, func(p personality) anyBot { return expert{p} })
	return players
}()
