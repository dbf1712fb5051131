// Package testgames is the three games for the tests of the packages below the library. Package games would
// make each of those link the whole server.
package testgames

import (
	"github.com/parlor/parlor/internal/engine"
	dislandbot "github.com/parlor/parlor/internal/games/disland/bot"
	outliarbot "github.com/parlor/parlor/internal/games/outliar/bot"
	yixingbot "github.com/parlor/parlor/internal/games/yixing/bot"
)

// All is Yixing mahjong, Outliar and D-Island.
var All = engine.Catalog{engine.Define(yixingbot.Definition()), engine.Define(outliarbot.Definition()), engine.Define(dislandbot.Definition())}
