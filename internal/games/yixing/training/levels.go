package training

import "github.com/parlor/parlor/internal/games/yixing"

type themes = map[yixing.Theme]float64

// levels is each bot's progress figure over 400 hands, the worst first. TestTheProgressFigureRanksTheBots measures them.
var levels = []yixing.Level{
	{Bot: "random", Loss: 0.360, Themes: themes{"widest": 0.281, "call": 0.040, "pattern": 0.014, "defence": 0.026}},
	{Bot: "easy", Loss: 0.249, Themes: themes{"widest": 0.177, "call": 0.031, "minimum": 0.004, "pattern": 0.011, "defence": 0.027}},
	{Bot: "normal", Loss: 0.145, Themes: themes{"widest": 0.118, "call": 0.014, "minimum": 0, "pattern": 0.003, "defence": 0.010}},
	{Bot: "hard", Loss: 0.035, Themes: themes{"widest": 0.034, "call": 0, "pattern": 0, "defence": 0}},
}
