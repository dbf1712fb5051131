package training

import "github.com/parlor/parlor/internal/games/yixing"

type themes = map[yixing.Theme]float64

// levels is each bot's progress figure over 400 hands, the worst first. TestTheProgressFigureRanksTheBots measures them.
var levels = []yixing.Level{
	{Bot: "random", Loss: 0.321, Themes: themes{"widest": 0.234, "call": 0.047, "pattern": 0.008, "defence": 0.031}},
	{Bot: "easy", Loss: 0.173, Themes: themes{"widest": 0.108, "call": 0.032, "minimum": 0.005, "pattern": 0.004, "defence": 0.024}},
	{Bot: "normal", Loss: 0.088, Themes: themes{"widest": 0.061, "call": 0.016, "minimum": 0.001, "pattern": 0.002, "defence": 0.009}},
	{Bot: "hard", Loss: 0.052, Themes: themes{"widest": 0.038, "call": 0.009, "minimum": 0.001, "pattern": 0.001, "defence": 0.004}},
}
