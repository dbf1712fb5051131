// Package bot holds the computer players of Yixing mahjong.
package bot

import (
	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/games/yixing"
)

type player = game.Player[yixing.Action, yixing.View]

// Players lists the bots that a table can seat. A level's name alone means its balanced personality.
var Players = func() []player {
	players := []player{
		{Name: "random", Bot: game.Random[yixing.Action, yixing.View]{}, Pause: normalPace.pause},
		{Name: "greedy", Bot: Greedy{}, Pause: normalPace.pause},
	}
	for _, level := range []level{easy, normal, hard} {
		players = append(players, player{Name: level.name, Bot: thinker{level, balanced}, Pause: level.pace.pause})
		for _, personality := range []personality{aggressive, cautious, balanced} {
			name := level.name + ":" + personality.name
			players = append(players, player{Name: name, Bot: thinker{level, personality}, Pause: level.pace.pause})
		}
	}
	return players
}()
