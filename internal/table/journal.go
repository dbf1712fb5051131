package table

import (
	"encoding/json"
	"fmt"
	"reflect"
	"time"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/record"
)

// Page is the unit in which a table is stored. Each match's first page holds the whole room, so
// a table loads from its latest match's pages alone.
type Page struct {
	// Seq counts a table's pages from 0.
	Seq int
	// Match is 0 before the first one.
	Match int
	Data  []byte
}

// entry is one change of a table, in its stored form.
type entry struct {
	// Room replaces the room. A new match number begins that match.
	Room *room `json:"room,omitempty"`
	// Seed marks the step that deals.
	Seed *game.Seed   `json:"seed,omitempty"`
	Step *record.Step `json:"step,omitempty"`
	// Ready is a seat that wants the next deal.
	Ready    *int      `json:"ready,omitempty"`
	Said     []said    `json:"said,omitempty"`
	Receipts []receipt `json:"receipts,omitempty"`

	events []game.Event
}

// batch is a page that has not been handed out yet.
type batch struct {
	match   int
	entries []entry
}

// write makes a change, and notes it for the next Step to hand out.
func (t *Table) write(e entry) {
	for _, event := range e.events {
		stored, err := marshal(event)
		must(err)
		e.Step.Events = append(e.Step.Events, stored)
	}
	must(t.apply(e))
	if n := len(t.unsaved); n == 0 || t.unsaved[n-1].match != t.room.Match {
		t.unsaved = append(t.unsaved, batch{match: t.room.Match})
	}
	last := &t.unsaved[len(t.unsaved)-1]
	last.entries = append(last.entries, e)
}

// marshal leaves an event's own JSON to be checked once, with its page.
func marshal(event game.Event) ([]byte, error) {
	if own, ok := event.(json.Marshaler); ok {
		return own.MarshalJSON()
	}
	return json.Marshal(event)
}

// rewrite writes a room unless it is unchanged, so that asking twice is harmless.
func (t *Table) rewrite(room *room) {
	if !reflect.DeepEqual(*room, t.room) {
		t.write(entry{Room: room})
	}
}

func (t *Table) takePages() []Page {
	var pages []Page
	for _, b := range t.unsaved {
		data, err := json.Marshal(b.entries)
		must(err)
		pages = append(pages, Page{Seq: t.pages, Match: b.match, Data: data})
		t.pages++
	}
	t.unsaved = nil
	return pages
}

// apply is the only change of what is stored, live and on loading alike.
func (t *Table) apply(e entry) error {
	answered := game.Spectator
	switch {
	case e.Room != nil:
		begins := e.Room.Match != t.room.Match
		t.room = *e.Room.edit()
		if begins {
			play, err := newPlay(t.env.Games, t.room)
			if err != nil {
				return err
			}
			t.play, t.turns, t.restUntil, t.chat, t.receipts = play, [game.MaxSeats]turn{}, time.Time{}, nil, nil
		}
		if t.room.Stage == inLobby {
			t.play = nil
			t.chat.closePrivate()
		}
	case e.Said != nil:
		t.chat.add(e.Said)
	case e.Receipts != nil:
		t.receipts = latest(KeptNonces, t.receipts, e.Receipts...)
	case e.Ready != nil:
		answered = *e.Ready
		t.play.ready = t.play.ready.With(answered)
		t.remember(answered, Continue)
	case e.Step != nil && e.Step.Handover == "":
		if e.Seed != nil {
			t.play.seed, t.play.hash, t.play.ready = *e.Seed, e.Seed.Hash(), 0
			t.play.deals++
		}
		if e.Step.Action != "" {
			answered = *e.Step.Seat
			t.remember(answered, e.Step.Action)
			t.noteMissed(answered, e.Step)
		}
		t.play.askedInSecret = t.room.people().Has(answered) && t.play.match.Tempo().Secret
		for _, event := range e.events {
			t.play.match.Apply(event)
			t.tell(event)
		}
		t.restUntil = time.Time{}
	}
	t.reprompt(answered)
	return nil
}

// Load rebuilds a table from the pages of its latest match.
func Load(env Env, pages []Page) (*Table, error) {
	return replay(env, pages, func(*Table, entry) {})
}

func replay(env Env, pages []Page, applied func(*Table, entry)) (*Table, error) {
	t := newTable(env)
	for _, page := range pages {
		if err := t.read(page, applied); err != nil {
			// Not wrapped: whatever went wrong, it is no refusal of the caller's input.
			return nil, fmt.Errorf("page %d is damaged: %s", page.Seq, err.Error())
		}
		t.pages = page.Seq + 1
	}
	return t, nil
}

func (t *Table) read(page Page, applied func(*Table, entry)) error {
	var entries []entry
	if err := json.Unmarshal(page.Data, &entries); err != nil {
		return err
	}
	for _, e := range entries {
		if e.Step != nil {
			for _, stored := range e.Step.Events {
				event, err := t.play.match.Decode(stored)
				if err != nil {
					return err
				}
				e.events = append(e.events, event)
			}
		}
		if err := t.apply(e); err != nil {
			return err
		}
		applied(t, e)
	}
	return nil
}
