// Package games is Parlor's own games, for [parlor.Main] and [parlor.Open].
package games

import (
	"github.com/parlor/parlor"
	dislandbot "github.com/parlor/parlor/internal/games/disland/bot"
	outliarbot "github.com/parlor/parlor/internal/games/outliar/bot"
	"github.com/parlor/parlor/internal/games/yixing/training"
)

var (
	// Yixing is Yixing mahjong, which is scored in flowers.
	Yixing = parlor.Define(training.Definition())
	// Outliar is social deduction in which the odd one out does not know it.
	Outliar = parlor.Define(outliarbot.Definition())
	// DIsland is D-Island: alliances on a sinking island.
	DIsland = parlor.Define(dislandbot.Definition())
)

// All lists the games in the home screen's order.
func All() []parlor.Game { return []parlor.Game{Yixing, Outliar, DIsland} }
