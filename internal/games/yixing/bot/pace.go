package bot

import (
	"math/rand/v2"
	"time"

	"github.com/parlor/parlor/internal/games/yixing"
)

// span is a range of milliseconds.
type span struct{ least, most int }

// How long bots take, so that a turn lasts about a second and a half with the table's wait for claims.
var (
	afterDraw   = span{550, 1100}
	longThink   = span{1200, 2100}
	beforeClaim = span{650, 1100}
)

const (
	longThinkPercent = 15
	// reach is the time to move a hand, before every action.
	reach = 320 * time.Millisecond
)

// pace stretches the thinking, in percent.
type pace int

const (
	easyPace   pace = 90
	normalPace pace = 100
	hardPace   pace = 115
)

func (p pace) pause(view *yixing.View, action yixing.Action, rng *rand.Rand) time.Duration {
	// A pause before a pass would tell the table that the bot could have claimed.
	if action.Verb == yixing.DoPass {
		return 0
	}
	thinking := afterDraw
	if view.Step == yixing.Claiming || view.Step == yixing.Robbing {
		thinking = beforeClaim
	} else if rng.IntN(100) < longThinkPercent {
		thinking = longThink
	}
	milliseconds := thinking.least + rng.IntN(thinking.most-thinking.least+1)
	return reach + time.Duration(milliseconds*int(p)/100)*time.Millisecond
}
