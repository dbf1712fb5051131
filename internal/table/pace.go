package table

import "time"

var pacePercent = map[Pace]time.Duration{PaceHuman: 100, PaceFast: 35, PaceInstant: 0}

func (p Pace) scale(pause time.Duration) time.Duration { return pause * pacePercent[p] / 100 }

// resultRest lets spectators read a result when no person is there to continue. A game may ask for longer.
const resultRest = 5 * time.Second

// rest chooses the pause before the game's next own move.
func (t *Table) rest(now time.Time) time.Duration {
	switch {
	case t.play.inDeal():
		return t.room.Pace.scale(t.play.match.Tempo().Rest) + t.falsePause(now)
	case t.play.betweenDeals() && t.room.people() == 0:
		return t.room.Pace.scale(max(resultRest, t.play.match.Tempo().Rest))
	}
	return 0
}

// longestMatch is the most deals that any match is set to have. Drawn hands can still make one endless.
const longestMatch = 200

// isEndless reports a match that only its timer would keep going for ever.
func (t *Table) isEndless() bool { return t.play.deals > longestMatch }

// isRunning reports whether the table plays on with nobody at it, and so must be loaded again after a crash.
func (t *Table) isRunning() bool {
	return t.room.Phase == inMatch && (t.room.people() == 0 || t.room.Timer > 0 && !t.isEndless())
}
