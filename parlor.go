// Package parlor serves hidden-information table games: a lobby, chat, timers, storage, replays and a page
// for phones, around rules that know nothing of any of them.
//
// A whole program is [Main] with some games. They come from package games, or from [Define] and a
// [game.Definition] of your own. To put Parlor inside another program's web server, use [Open].
package parlor

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
)

// Game is a game that a program can offer. Make one with [Define].
type Game struct {
	engine engine.Game
	extras
}

// Define makes a game of a definition. [Main] and [Open] name whatever is wrong with it.
func Define[S any, A game.Action, E, V any](definition game.Definition[S, A, E, V]) Game {
	return Game{engine.Define(definition), extras{}}
}

func catalogOf(games []Game) (catalog engine.Catalog) {
	for _, g := range games {
		catalog = append(catalog, g.engine)
	}
	return catalog
}
