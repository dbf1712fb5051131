package bot

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// honour is how a bot treats its own word. All but byManner exist to measure whether betrayal pays.
type honour uint8

const (
	byManner honour = iota
	// honest never breaks its word.
	honest
	// traitor agrees to everything, and breaks its word whenever it can.
	traitor
	// fickle agrees to everything, and then plays as if it had said nothing.
	fickle
)

func (l level) with(h honour) *level {
	l.honour = h
	return &l
}

func measuringBots() []game.Bot[disland.Action, disland.View] {
	return []game.Bot[disland.Action, disland.View]{
		{Name: "normal:honest", Strategy: normal.with(honest), ArenaOnly: true},
		{Name: "normal:traitor", Strategy: normal.with(traitor), ArenaOnly: true},
		{Name: "normal:fickle", Strategy: normal.with(fickle), ArenaOnly: true},
		{Name: "hard:honest", Strategy: hard.with(honest), ArenaOnly: true},
		{Name: "hard:traitor", Strategy: hard.with(traitor), ArenaOnly: true},
		{Name: "normal:fleeing", Strategy: habitual(flees), ArenaOnly: true},
		{Name: "normal:sitting", Strategy: habitual(sits), ArenaOnly: true},
		{Name: "hunter", Strategy: stranger(hunts), ArenaOnly: true},
		{Name: "diplomat", Strategy: stranger(befriends), ArenaOnly: true},
		{Name: "survivor", Strategy: stranger(survives), ArenaOnly: true},
	}
}
