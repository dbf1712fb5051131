package table

import (
	"time"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/record"
)

// Work is what a Step leaves for the driver to do.
type Work struct {
	// Pages must be stored together, before anything is sent.
	Pages []Page
	Jobs  []Job
	// Unattended says that no person plays or watches, so the jobs can give way to other tables'.
	Unattended bool
	// Wake is when to Step again even if no input comes, and zero for never.
	Wake time.Time
}

func (w *Work) wakeBy(when time.Time) {
	if w.Wake.IsZero() || when.Before(w.Wake) {
		w.Wake = when
	}
}

// Job is a bot's thinking. It may run on any goroutine; its result goes to Hear.
type Job func(budget game.Budget) Thought

// Thought is a bot's answer, not yet played.
type Thought struct {
	seat, prompt int
	action       string
	pause        time.Duration
}

// turn is the timing of a seat's open prompt.
type turn struct {
	prompt    int
	opened    time.Time
	consulted bool
	thought   *Thought
}

// Hear takes a bot's answer, and plays it once the bot's pause is over. One that comes too late
// changes nothing.
func (t *Table) Hear(thought Thought) {
	if t.isOpen(thought.seat, thought.prompt) {
		t.turns[thought.seat].thought = &thought
	}
}

// Step does all that is due by now. Calling it early, late or twice does no harm.
func (t *Table) Step(now time.Time) Work {
	var work Work
	for t.Status() == StatusPlaying {
		work.Wake = time.Time{}
		if !t.move(now, &work) {
			break
		}
	}
	t.deputise(now, &work)
	work.Pages, work.Unattended = t.takePages(), t.room.people() == 0 && len(t.feeds) == 0
	return work
}

// move makes one move that is due, or else notes when one will be.
func (t *Table) move(now time.Time, work *Work) (moved bool) {
	if t.play.match.Phase() == game.Over {
		t.finish()
		return true
	}
	if t.play.asked != 0 {
		for at := range t.play.asked.All() {
			if t.attend(at, now, work) {
				return true
			}
		}
		return false
	}
	if t.restUntil.IsZero() {
		t.restUntil = now.Add(t.rest())
	}
	switch {
	case now.Before(t.restUntil):
		work.wakeBy(t.restUntil)
		return false
	case t.play.inDeal():
		t.write(entry{Step: &record.Step{}, events: t.play.match.Advance()})
	default:
		seed := t.freshSeed()
		t.write(entry{Seed: &seed, Step: &record.Step{}, events: t.play.match.Deal(seed)})
	}
	return true
}

// attend looks after a seat's open prompt.
func (t *Table) attend(at int, now time.Time, work *Work) (answered bool) {
	s, current := t.room.Seats[at], &t.turns[at]
	if current.prompt != s.Prompts {
		*current = turn{prompt: s.Prompts, opened: now}
	}
	var by record.Proxy
	due := t.deadline(at)
	switch {
	case !due.IsZero():
		by = record.Timeout
	case t.room.people().Has(at):
		return false
	case current.thought != nil:
		if due = current.opened.Add(t.room.Pace.scale(current.thought.pause)); s.StandIn {
			by = record.StandIn
		}
	case !current.consulted:
		current.consulted = true
		work.Jobs = append(work.Jobs, t.consult(at))
		return false
	default:
		return false
	}
	switch {
	case now.Before(due):
		work.wakeBy(due)
		return false
	case by != record.Timeout:
		must(t.decide(at, current.thought.action, by))
	case t.play.betweenDeals():
		must(t.decide(at, Continue, by))
	default:
		must(t.decide(at, t.play.match.Default(at), by))
	}
	return true
}

// deadline is when a person's time for its open prompt runs out, and zero for never.
func (t *Table) deadline(at int) time.Time {
	if t.room.Timer == 0 || !t.room.people().Has(at) || !t.isOpen(at, t.turns[at].prompt) {
		return time.Time{}
	}
	return t.turns[at].opened.Add(time.Duration(t.room.Timer) * time.Second)
}

func (t *Table) consult(at int) Job {
	bot := t.room.Seats[at].Bot
	if bot == "" {
		bot = botLike(t.kind(), standInBot)
	}
	think, err := t.play.match.Consult(at, bot)
	must(err)
	prompt := t.room.Seats[at].Prompts
	// Derived from the deal's, so that the same seed gives the same game.
	seed := t.play.seed.Derive("bot", uint64(prompt*game.MaxSeats+at))
	return func(budget game.Budget) Thought {
		action, pause := think(budget, seed)
		return Thought{seat: at, prompt: prompt, action: action, pause: pause}
	}
}
