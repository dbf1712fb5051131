package table

import (
	"encoding/json"
	"reflect"
	"strconv"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/patch"
	"github.com/parlor/parlor/internal/record"
)

// Entry is the unit in which a table is stored: a JSON list of changes. A checkpoint holds the whole
// table, and so does each match's first entry, so a table loads from its latest match's entries alone.
type Entry struct {
	// Seq counts a table's entries from 0.
	Seq int
	// Match is 0 before the first one.
	Match int
	Data  []byte
	// Old marks an entry from a release that had no checksums and packed nothing.
	Old bool
}

// Write is what a Step has to store, all or nothing.
type Write struct {
	Entries []Entry
	// Checkpoint says that Entries, with Deals, replace every earlier entry of the table.
	Checkpoint bool
	Deals      []Deal
	// Unchanged marks a checkpoint that holds nothing new, so the table is as old as it was.
	Unchanged bool
	// Running, if set, says whether the table now plays on with nobody at it.
	Running *bool
	// Listing and Result, if set, are for the table's circle.
	Listing *Listing
	Result  *Result
}

// op is one change of a table, in its stored form.
type op struct {
	// Room replaces the room. A new match number begins that match.
	Room *room `json:"room,omitempty"`
	// Seed marks the step that deals.
	Seed *game.Seed   `json:"seed,omitempty"`
	Step *record.Step `json:"step,omitempty"`
	// Ready is a seat that wants the next deal.
	Ready      *int               `json:"ready,omitempty"`
	Said       []said             `json:"said,omitempty"`
	Talk       []record.Statement `json:"talk,omitempty"`
	Receipts   []receipt          `json:"receipts,omitempty"`
	Checkpoint *checkpoint        `json:"checkpoint,omitempty"`

	events []engine.Event
}

// usualEntry fits a move and what follows from it.
const usualEntry = 256

// write makes a change, and notes it for the next Step to hand out.
func (t *Table) write(o op) {
	if o.Step != nil {
		for _, event := range o.events {
			stored, err := engine.Encode(event)
			must(err)
			o.Step.Events = append(o.Step.Events, stored)
		}
	}
	if must(t.apply(o)); o.Room != nil {
		t.relist, t.inUse = true, true
	}
	if n := len(t.unsaved); n == 0 || t.unsaved[n-1].Match != t.room.Match {
		t.unsaved = append(t.unsaved, Entry{Match: t.room.Match, Data: make([]byte, 0, usualEntry)})
	}
	entry := &t.unsaved[len(t.unsaved)-1]
	if entry.Data = append(entry.Data, ','); o.Step != nil && o.Seed == nil {
		entry.Data = append(append(append(entry.Data, `{"step":`...), t.play.steps[t.play.lastStep:]...), '}')
	} else {
		entry.Data = append(entry.Data, encode(o)...)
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
		t.write(op{Room: room})
	}
}

// takeWrite hands out all that has changed since the last Step.
func (t *Table) takeWrite(now time.Time) Write {
	write := Write{Entries: t.unsaved}
	for i, entry := range write.Entries {
		// Each op came with a comma before it.
		entry.Data[0] = '['
		entry.Data = append(entry.Data, ']')
		write.Entries[i] = entry
	}
	if t.isDueToPack() {
		write = t.pack()
	}
	for i := range write.Entries {
		write.Entries[i].Seq = t.entries
		t.entries++
	}
	if running := t.isRunning(); running != t.wasRunning || write.Checkpoint {
		write.Running, t.wasRunning = new(running), running
	}
	if write.Result = t.ended; t.relist && t.room.Circle != "" {
		write.Listing = t.listing(now)
	}
	t.unsaved, t.closed, t.ended, t.relist, t.inUse = nil, nil, nil, false, false
	return write
}

// apply is the only change of what is stored, live and on loading alike.
func (t *Table) apply(o op) error {
	answered := game.Spectator
	switch {
	case o.Room != nil:
		if err := t.enter(*o.Room.edit()); err != nil {
			return err
		}
	case o.Said != nil:
		t.outdated += t.chat.add(o.Said)
	case o.Talk != nil:
		t.play.hear(o.Talk)
	case o.Receipts != nil:
		t.receipts = Latest(KeptNonces, t.receipts, o.Receipts...)
	case o.Ready != nil:
		answered = *o.Ready
		t.play.ready = t.play.ready.With(answered)
		t.remember(answered, Continue)
	case o.Step != nil:
		answered = t.applyStep(o)
	}
	t.reprompt(answered)
	return nil
}

// enter replaces the room.
func (t *Table) enter(next room) (err error) {
	last := t.room
	t.setRoom(next)
	t.outdated++
	switch {
	case next.Match != last.Match:
		t.play, err = newPlay(t.env.Games, next)
		t.restUntil, t.secret, t.chat, t.receipts = time.Time{}, secretMoment{}, nil, nil
	case last.Phase == inMatch && next.Phase != inMatch:
		t.closeDeal()
	}
	if next.Phase == inLobby {
		if t.play = nil; t.chat.closePrivate() {
			t.outdated = mostOutdated
		}
	}
	return err
}

func (t *Table) setRoom(r room) {
	r.Options = shareOptions(r.Options)
	t.room, t.standings = r, r.standings()
}

// applyStep returns the seat that the step answers for, or game.Spectator.
func (t *Table) applyStep(o op) (answered int) {
	p, answered := t.play, game.Spectator
	if o.Seed != nil {
		t.closeDeal()
		p.seed, p.hash, p.ready, p.handovers, p.advances = *o.Seed, o.Seed.Hash(), 0, 0, 0
		p.deals++
		p.stepCount, p.statements, p.speech = 0, nil, speech{}
		p.scoresBefore, p.reactionDraws = p.match.Scores(), 0
		p.talk.Begin(p.seed)
		for _, f := range t.feeds {
			f.inDeal = false
		}
	}
	p.stepCount++
	p.lastStep = len(p.steps) + 1
	if p.steps = appendStep(append(p.steps, ','), o.Step); o.Step.Handover != "" {
		if p.handovers++; o.Step.Handover == record.ToHolder {
			p.absent = p.absent.Without(*o.Step.Seat)
		}
		return answered
	}
	if o.Step.Action != "" {
		answered = *o.Step.Seat
		t.remember(answered, o.Step.Action)
		t.noteMissed(answered, o.Step)
	} else if o.Seed == nil {
		p.advances++
	}
	for _, event := range o.events {
		p.match.Apply(event)
		t.tell(event)
		t.letBotsReact(event)
	}
	if t.restUntil = (time.Time{}); answered == game.Spectator || !t.isSecret() {
		t.secret = secretMoment{}
	}
	return answered
}
