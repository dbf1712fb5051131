package table

import (
	"fmt"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/record"
)

// Work is what a Step leaves for the driver to do.
type Work struct {
	// Write must be stored before anything is sent, unless it has no entries.
	Write
	// Delete, instead of all else, asks for the table to be deleted.
	Delete bool
	Jobs   []Job
	// Played says that a person has a seat to play, and Watched that someone is connected. Jobs that
	// nobody waits for can give way to other tables'.
	Played, Watched bool
	// Wake is when to Step again even if no input comes, and zero for never.
	Wake time.Time
}

func (w *Work) wakeBy(when time.Time) {
	if w.Wake.IsZero() || when.Before(w.Wake) {
		w.Wake = when
	}
}

// turn is the timing of a seat's open prompt.
type turn struct {
	prompt    int
	opened    time.Time
	consulted bool
	answer    *botAnswer
}

func (t *Table) turnOf(at int, now time.Time) *turn {
	if prompt := t.room.Seats[at].Prompts; t.play.turns[at].prompt != prompt {
		t.play.turns[at] = turn{prompt: prompt, opened: now}
	}
	return &t.play.turns[at]
}

// Step does all that is due by now. Calling it early, late or twice does no harm.
func (t *Table) Step(now time.Time) Work {
	if t.deleted {
		return Work{Delete: true}
	}
	var work Work
	for moves := 0; t.Status() == StatusPlaying; moves++ {
		if moves > record.MaxDealSteps {
			panic(fmt.Sprintf("the game %s has taken %d steps without asking anyone", t.room.Game, moves))
		}
		work.Wake = time.Time{}
		if !t.move(now, &work) {
			break
		}
	}
	t.deputise(now, &work)
	work.Write, work.Played, work.Watched = t.takeWrite(now), t.room.people() != 0, len(t.feeds) > 0
	return work
}

// move makes one move that is due, or else notes when one will be.
func (t *Table) move(now time.Time, work *Work) (moved bool) {
	if t.converse(now, work) {
		return true
	}
	if t.play.match.Phase() == game.Over {
		t.finish(now)
		return true
	}
	if t.secret.opened.IsZero() && t.isSecret() {
		t.openSecret(now, work)
	}
	if t.play.asked != 0 || t.secret.waitsFor != 0 {
		for at := range t.play.asked.All() {
			if t.attend(at, now, work) {
				return true
			}
		}
		return false
	}
	if t.restUntil.IsZero() {
		t.restUntil = now.Add(t.rest(now))
	}
	switch {
	case now.Before(t.restUntil):
		work.wakeBy(t.restUntil)
		return false
	case t.play.inDeal():
		t.write(op{Step: &record.Step{}, events: t.play.match.Advance(t.play.seed, t.play.advances+1)})
	default:
		seed := t.freshSeed()
		t.write(op{Seed: &seed, Step: &record.Step{}, events: t.play.match.Deal(seed)})
	}
	return true
}

// attend looks after a seat's open prompt.
func (t *Table) attend(at int, now time.Time, work *Work) (answered bool) {
	s, current := t.room.Seats[at], t.turnOf(at, now)
	var by record.Proxy
	due := t.deadline(at)
	switch {
	case !due.IsZero():
		by = record.Timeout
	case t.room.people().Has(at):
		return false
	case current.answer != nil:
		if due = current.opened.Add(t.room.Pace.scale(current.answer.pause)); s.StandIn {
			by = record.StandIn
		}
	case !current.consulted && t.leavesRoom(at, now, work):
		return false
	case !current.consulted:
		work.Jobs = append(work.Jobs, t.consult(game.SeatsOf(at), now))
		return false
	default:
		return false
	}
	switch {
	case now.Before(due):
		work.wakeBy(due)
		return false
	case by != record.Timeout:
		must(t.decide(at, current.answer.action, by))
	case t.play.betweenDeals():
		must(t.decide(at, Continue, by))
	default:
		must(t.decide(at, t.play.match.Default(at), by))
	}
	return true
}

// deadline is when a person's time for its open prompt runs out, and zero for never.
func (t *Table) deadline(at int) time.Time {
	if t.room.Timer == 0 || !t.room.people().Has(at) || !t.isOpen(at, t.play.turns[at].prompt) || t.isEndless() && len(t.feeds) == 0 {
		return time.Time{}
	}
	return t.play.turns[at].opened.Add(time.Duration(t.room.Timer) * time.Second)
}
