package table

import (
	"encoding/json"
	"reflect"
	"strconv"
	"time"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/patch"
	"github.com/parlor/parlor/internal/record"
)

// Page is the unit in which a table is stored: a JSON list of changes. A checkpoint holds the whole
// table, and so does each match's first page, so a table loads from its latest match's pages alone.
type Page struct {
	// Seq counts a table's pages from 0.
	Seq int
	// Match is 0 before the first one.
	Match int
	Data  []byte
	// Old marks a page from a release that had no checksums and packed nothing.
	Old bool
}

// Write is what a Step has to store, all or nothing.
type Write struct {
	Pages []Page
	// Checkpoint says that Pages, with Deals, replace every earlier page of the table.
	Checkpoint bool
	Deals      []Deal
	// Unchanged marks a checkpoint that holds nothing new, so the table is as old as it was.
	Unchanged bool
	// Running, if set, says whether the table now plays on with nobody at it.
	Running *bool
}

// entry is one change of a table, in its stored form.
type entry struct {
	// Room replaces the room. A new match number begins that match.
	Room *room `json:"room,omitempty"`
	// Seed marks the step that deals.
	Seed *game.Seed   `json:"seed,omitempty"`
	Step *record.Step `json:"step,omitempty"`
	// Ready is a seat that wants the next deal.
	Ready      *int        `json:"ready,omitempty"`
	Said       []said      `json:"said,omitempty"`
	Receipts   []receipt   `json:"receipts,omitempty"`
	Checkpoint *checkpoint `json:"checkpoint,omitempty"`

	events []game.Event
}

// usualPage fits a move and what follows from it.
const usualPage = 256

// write makes a change, and notes it for the next Step to hand out.
func (t *Table) write(e entry) {
	if e.Step != nil {
		for _, event := range e.events {
			stored, err := game.Encode(event)
			must(err)
			e.Step.Events = append(e.Step.Events, stored)
		}
	}
	must(t.apply(e))
	if n := len(t.unsaved); n == 0 || t.unsaved[n-1].Match != t.room.Match {
		t.unsaved = append(t.unsaved, Page{Match: t.room.Match, Data: make([]byte, 0, usualPage)})
	}
	page := &t.unsaved[len(t.unsaved)-1]
	if page.Data = append(page.Data, ','); e.Step != nil && e.Seed == nil {
		page.Data = append(append(append(page.Data, `{"step":`...), t.play.steps[t.play.lastStep:]...), '}')
	} else {
		page.Data = append(page.Data, encode(e)...)
	}
}

func encode(value any) []byte {
	data, err := json.Marshal(value)
	must(err)
	return data
}

// appendStep writes a step's JSON around its events, which encoding/json would check all over again.
func appendStep(to []byte, step *record.Step) []byte {
	to = append(to, '{')
	if step.Seat != nil {
		to = append(strconv.AppendInt(append(to, `"seat":`...), int64(*step.Seat), 10), ',')
	}
	text := func(key string, value *string) {
		if *value != "" {
			to = append(patch.AppendJSON(append(to, key...), value), ',')
		}
	}
	text(`"action":`, &step.Action)
	text(`"by":`, (*string)(&step.By))
	text(`"handover":`, (*string)(&step.Handover))
	to = append(to, `"events":[`...)
	for i, event := range step.Events {
		if i > 0 {
			to = append(to, ',')
		}
		to = append(to, event...)
	}
	return append(to, "]}"...)
}

// rewrite writes a room unless it is unchanged, so that asking twice is harmless.
func (t *Table) rewrite(room *room) {
	if !reflect.DeepEqual(*room, t.room) {
		t.write(entry{Room: room})
	}
}

// takeWrite hands out all that has changed since the last Step.
func (t *Table) takeWrite() Write {
	write := Write{Pages: t.unsaved}
	for i, page := range write.Pages {
		// Each entry came with a comma before it.
		page.Data[0] = '['
		page.Data = append(page.Data, ']')
		write.Pages[i] = page
	}
	if t.isDueToPack() {
		write = t.pack()
	}
	for i := range write.Pages {
		write.Pages[i].Seq = t.pages
		t.pages++
	}
	if running := t.isRunning(); running != t.wasRunning || write.Checkpoint {
		write.Running, t.wasRunning = new(running), running
	}
	t.unsaved, t.closed = nil, nil
	return write
}

// apply is the only change of what is stored, live and on loading alike.
func (t *Table) apply(e entry) error {
	answered := game.Spectator
	switch {
	case e.Room != nil:
		if err := t.enter(*e.Room.edit()); err != nil {
			return err
		}
	case e.Said != nil:
		t.outdated += t.chat.add(e.Said)
	case e.Receipts != nil:
		t.receipts = latest(KeptNonces, t.receipts, e.Receipts...)
	case e.Ready != nil:
		answered = *e.Ready
		t.play.ready = t.play.ready.With(answered)
		t.remember(answered, Continue)
	case e.Step != nil:
		answered = t.applyStep(e)
	}
	t.reprompt(answered)
	return nil
}

// enter replaces the room.
func (t *Table) enter(next room) (err error) {
	last := t.room
	t.room = next
	t.outdated++
	switch {
	case next.Match != last.Match:
		t.play, err = newPlay(t.env.Games, next)
		t.turns, t.restUntil, t.secret, t.chat, t.receipts = [game.MaxSeats]turn{}, time.Time{}, secretMoment{}, nil, nil
	case last.Stage == inMatch && next.Stage != inMatch:
		t.closeDeal()
	}
	if next.Stage == inLobby {
		if t.play = nil; t.chat.closePrivate() {
			t.outdated = mostOutdated
		}
	}
	return err
}

// applyStep returns the seat that the step answers for, or game.Spectator.
func (t *Table) applyStep(e entry) (answered int) {
	p, answered := t.play, game.Spectator
	if e.Seed != nil {
		t.closeDeal()
		p.seed, p.hash, p.ready, p.handovers = *e.Seed, e.Seed.Hash(), 0, 0
		p.deals++
		for _, f := range t.feeds {
			f.inDeal = false
		}
	}
	p.lastStep = len(p.steps) + 1
	if p.steps = appendStep(append(p.steps, ','), e.Step); e.Step.Handover != "" {
		p.handovers++
		return answered
	}
	if e.Step.Action != "" {
		answered = *e.Step.Seat
		t.remember(answered, e.Step.Action)
		t.noteMissed(answered, e.Step)
	}
	for _, event := range e.events {
		p.match.Apply(event)
		t.tell(event)
	}
	if t.restUntil = (time.Time{}); answered == game.Spectator || !t.isSecret() {
		t.secret = secretMoment{}
	}
	return answered
}
