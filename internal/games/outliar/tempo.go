package outliar

import (
	"time"

	"github.com/parlor/parlor/game"
)

var rests = [len(stages)]time.Duration{
	Between:  12 * time.Second, // The page unmasks the outliar, and then a bot has its say.
	Revealed: 2200 * time.Millisecond,
	Tallied:  3400 * time.Millisecond,
	Resolved: 1100 * time.Millisecond,
}

// restPerVote lengthens a tally's rest, since the page turns the votes over one by one.
const restPerVote = 700 * time.Millisecond

// Tempo is never secret: who must answer follows from what everyone has seen.
func (h *House) Tempo(s *State) game.Tempo {
	rest := rests[s.step]
	if s.step == Tallied {
		rest += time.Duration(h.Seats) * restPerVote
	}
	return game.Tempo{Rest: rest}
}
