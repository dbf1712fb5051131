package disland

import (
	"time"

	"github.com/parlor/parlor/game"
)

// restAfter is in milliseconds, by the last event that people saw. A phone shows one line at a
// time, so each is about as long as its line takes to read.
var restAfter = [Ended + 1]time.Duration{
	Shown: 2800, Parted: 2400, Declared: 2000, Mutated: 2800, Fizzled: 2800, Commanded: 1500, Idled: 1000,
	Offered: 1400, Allied: 2000, Lapsed: 2000, Attacked: 1500, Allowed: 1200, Voided: 2200, Harmed: 2200, Blocked: 2400,
	Moved: 1000, Absorbed: 2000, Wounded: 2200, Died: 2800, Sank: 1600, Floated: 2200, SwappedBack: 1800, Marked: 1300,
}

// Tempo is never secret: who must answer follows from what everyone has seen.
func (*House) Tempo(s *State) game.Tempo {
	return game.Tempo{Rest: restAfter[s.latest] * time.Millisecond}
}
