package bot

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/outliar"
)

// Coach sums a game up as a seat's Belief, for the replay's chart.
var Coach = game.Coach[outliar.Action, outliar.View]{Summary: func(view *outliar.View) any { return Belief(view) }}
