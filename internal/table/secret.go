package table

import (
	"slices"
	"time"
)

const (
	// secretWait is how long every secret moment lasts at a table with bots, and leastSecretWait the
	// same at the instant pace, where it only has to outlast a bot that does not search.
	secretWait      = 300 * time.Millisecond
	leastSecretWait = 3 * time.Millisecond

	// A false pause comes about as often as a person is asked, and ends as a person's answer would:
	// never before a reaction, mostly soon, and sometimes late. People are no quicker at a fast table,
	// so it is not scaled.
	falsePauseOneIn = 4
	reactionTime    = 600 * time.Millisecond
	meanFalsePause  = time.Second
	mostFalsePause  = 6 * time.Second
)

// secretMoment is the timing of a moment that the game marks Secret. How long it lasts, and which
// messages it brings, must not show who was asked.
type secretMoment struct {
	opened time.Time
	// waitsFor is the number of the job that has to come back before the game goes on, or 0.
	waitsFor int
}

func (t *Table) isSecret() bool { return t.play.inDeal() && t.play.match.Tempo().Secret }

// openSecret gives one job to all the bots that are asked, and the same job if none is. So a bot's
// pass and no offer take the same path, through the same queue, in the same time.
func (t *Table) openSecret(now time.Time, work *Work) {
	t.secret.opened = now
	seats, people := t.room.Seats, t.room.people()
	seen := len(t.feeds) > 0 || slices.ContainsFunc(seats, func(s seat) bool { return s.Key != Nobody })
	if people.Len() == len(seats) || !seen {
		return
	}
	lasts := max(t.room.Pace.scale(secretWait), leastSecretWait)
	for at := range seats {
		if !people.Has(at) {
			lasts = max(lasts, t.game().SecretSearch(t.botOf(at)))
		}
	}
	t.secretJobs++
	t.secret.waitsFor = t.secretJobs
	job := t.consult(t.play.asked&^people, now)
	job.Lasts, job.secret = lasts, t.secretJobs
	work.Jobs = append(work.Jobs, job)
}

// falsePause is the wait for a person who was never asked. It also follows a person's own answer,
// since a wait then would prove that another was asked too.
func (t *Table) falsePause(now time.Time) time.Duration {
	if !t.isSecret() || t.room.people().Len() < 2 || t.room.Pace == PaceInstant || t.pauses.IntN(falsePauseOneIn) != 0 {
		return 0
	}
	thinking := min(time.Duration(t.pauses.ExpFloat64()*float64(meanFalsePause)), mostFalsePause)
	return max(0, t.secret.opened.Add(reactionTime).Sub(now)) + thinking
}
