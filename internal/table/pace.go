package table

import "time"

var pacePercent = map[Pace]time.Duration{PaceHuman: 100, PaceFast: 35, PaceInstant: 0}

func (p Pace) scale(pause time.Duration) time.Duration { return pause * pacePercent[p] / 100 }

const (
	// resultRest lets spectators read a result when no person is there to continue.
	resultRest = 5 * time.Second

	// A false pause comes about as often as a real claim window does, and lasts about as long as
	// a person takes to pass. People are no quicker at a fast table, so it is not scaled.
	falsePauseOneIn = 4
	falsePauseLeast = 700 * time.Millisecond
	falsePauseMost  = 2400 * time.Millisecond
)

// rest chooses the pause before the game's next own move.
func (t *Table) rest() time.Duration {
	people := t.room.people().Len()
	if t.play.betweenDeals() && people == 0 {
		return t.room.Pace.scale(resultRest)
	}
	if !t.play.inDeal() {
		return 0
	}
	tempo := t.play.match.Tempo()
	rest := t.room.Pace.scale(tempo.Rest)
	if tempo.Secret && !t.play.askedInSecret && people >= 2 && t.room.Pace != PaceInstant && t.pauses.IntN(falsePauseOneIn) == 0 {
		rest += falsePauseLeast + time.Duration(t.pauses.Int64N(int64(falsePauseMost-falsePauseLeast)))
	}
	return rest
}
