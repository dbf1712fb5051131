// Package catalog is the one list of games and their bots.
package catalog

import (
	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/games/disland"
	dislandbot "github.com/parlor/parlor/internal/games/disland/bot"
	"github.com/parlor/parlor/internal/games/outliar"
	outliarbot "github.com/parlor/parlor/internal/games/outliar/bot"
	"github.com/parlor/parlor/internal/games/yixing"
	yixingbot "github.com/parlor/parlor/internal/games/yixing/bot"
)

// Games is every game that Parlor plays.
var Games = game.Catalog{
	game.DefineCoached(yixing.Definition, yixingbot.Players, yixingbot.Coach),
	game.DefineCoached(outliar.Definition, outliarbot.Players, outliarbot.Coach),
	game.Define(disland.Definition, dislandbot.Players),
}
