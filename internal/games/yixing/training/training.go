// Package training holds the exercises of Yixing mahjong: puzzles, hands that are played for practice, and lessons.
package training

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/bot"
)

// Definition is the whole game: its rules, its bots, and its coach with these exercises.
func Definition() game.Definition[yixing.State, yixing.Action, yixing.Event, yixing.View] {
	whole := bot.Definition()
	whole.Coach.Exercises = map[string]func([]byte, game.Budget) (any, error){
		"puzzle":   exercise(answerPuzzleRequest),
		"practice": exercise(practise),
		"levels":   func([]byte, game.Budget) (any, error) { return levels, nil },
	}
	return whole
}

func exercise[Question any](answer func(Question, game.Budget) (any, error)) func([]byte, game.Budget) (any, error) {
	return func(data []byte, budget game.Budget) (any, error) {
		var question Question
		if err := yixing.ReadObject(string(data), &question); err != nil {
			return nil, err
		}
		return answer(question, budget)
	}
}

func drive(house yixing.House) *yixing.Driver {
	return game.Drive[yixing.State, yixing.Action, yixing.Event, yixing.View](&yixing.Rules{House: house})
}

func boardOf(view *yixing.View) *yixing.Board {
	return (&yixing.Rules{House: view.House}).Show(view).(*yixing.Board)
}
