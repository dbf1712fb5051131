package table

import (
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
)

const (
	// A bot speaks in public from leastGap to twice that after the last speaker, or half as long into a new moment.
	leastGap = 1100 * time.Millisecond
	// mostRoom is the longest that bots put off their answers for talk.
	mostRoom = 40 * time.Second
)

// speech is the timing of the bots' talk in a deal. A private statement is made at once, and moves none of
// these times, so that nobody outside its channel can tell that there was one.
type speech struct {
	// opened is when the present moment began, and free when a bot may next speak in public.
	opened, free time.Time
	// justSpoken is set by a public statement, until the next Step has moved free.
	justSpoken bool
	// offered is set while a job asks the bots, and next is what came back, until its time comes.
	offered   bool
	next      *engine.Speech
	explained bool
}

// listens reports whether the bot that plays a seat heeds statements.
func (t *Table) listens(at int) bool {
	return !t.room.MuteBots && t.play.match.Talks() && t.play.match.Speaks(t.botOf(at))
}

// speakers names the bot in each seat. A stand-in is not among them, since it would put words in a person's mouth.
func (t *Table) speakers() []string {
	bots := make([]string, len(t.room.Seats))
	for at, s := range t.room.Seats {
		bots[at] = s.Bot
	}
	return bots
}

// converse makes a bot's statement that is due, or else asks the bots for one, or notes when one will be due.
func (t *Table) converse(now time.Time, work *Work) (spoke bool) {
	p, s := t.play, &t.play.speech
	if t.room.MuteBots || !p.match.Talks() || p.deals == 0 {
		return false
	}
	if !p.inDeal() {
		return t.explain()
	}
	if p.talk.Turn() {
		if s.opened = now; s.free.Before(now) {
			s.free = now.Add(t.gap() / 2)
		}
	}
	if s.justSpoken {
		s.justSpoken, s.free = false, now.Add(t.gap())
	}
	if s.next != nil && p.talk.IsStale(*s.next) {
		s.next = nil
	}
	if s.next != nil {
		if said := s.next.Statement; said.Text != "" && said.Channel == 0 && now.Before(s.free) {
			work.wakeBy(s.free)
			return false
		}
		// A statement that has become illegal is only dropped.
		said, err := p.talk.Take(*s.next)
		if s.next = nil; err == nil && said.Text != "" {
			t.writeStatement(said)
			return true
		}
	}
	// At the instant pace, a moment with no room for talk is over before anyone could speak.
	if !s.offered && (t.room.Pace != PaceInstant || p.asked&t.room.people() != 0 || p.match.Moment().Room > 0) {
		if speak := p.talk.Offer(t.speakers()); speak != nil {
			s.offered, work.Jobs = true, append(work.Jobs, Job{speak: speak, play: p, deal: p.deals})
		}
	}
	return false
}

func (t *Table) gap() time.Duration {
	return t.room.Pace.scale(leastGap + time.Duration(t.pauses.Int64N(int64(leastGap))))
}

// explain has each bot give its reason for a deal that has just ended.
func (t *Table) explain() (explained bool) {
	p := t.play
	if p.speech.explained {
		return false
	}
	p.speech.explained = true
	var reasons []record.Statement
	for _, reason := range p.talk.Explain(t.speakers()) {
		reasons = append(reasons, record.Statement{After: p.stepCount, Seat: reason.Seat, Statement: reason.Statement, Reason: true})
	}
	if reasons != nil {
		t.write(op{Talk: reasons})
	}
	return reasons != nil
}

// leavesRoom reports whether a seat's bot should not answer yet, because there may be more talk. Where people are
// asked too, it lets them answer first: they can then confer for as long as they like, and wait for nobody afterwards.
func (t *Table) leavesRoom(at int, now time.Time, work *Work) bool {
	p := t.play
	if !t.listens(at) || p.match.Moment().Room == 0 {
		return false
	}
	var talkers game.Seats
	for seat := range t.room.people().All() {
		if len(p.talk.Legal(seat)) > 0 {
			talkers = talkers.With(seat)
		}
	}
	var room time.Duration
	switch talking := p.speech.offered || p.speech.next != nil; {
	case talking && t.room.Pace == PaceInstant:
		return true
	case talking || p.asked&talkers != 0:
		room = mostRoom
	case talkers != 0:
		room = p.match.Moment().Room
	}
	until := p.speech.opened.Add(t.room.Pace.scale(room))
	if now.Before(until) {
		work.wakeBy(until)
	}
	return now.Before(until)
}
