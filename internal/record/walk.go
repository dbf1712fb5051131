package record

import (
	"fmt"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
)

// walker plays a record's events on a match, and knows its place in the record.
type walker struct {
	Record
	game  engine.Game
	match engine.Match
	// talk is the present deal's, and explained the seats that have given a reason for it.
	talk      *engine.Conversation
	explained game.Seats
	// budget is asked before each step whether to stop.
	budget game.Budget
	// deal and step count from 1, and are 0 outside one.
	deal, step int
	// seed is the deal's, and advances counts the steps that the game has taken by itself in it, this one included.
	seed     game.Seed
	advances int
}

// walk runs a reader of a record. Rules trust their events, and a record from outside can hold
// anything, so a panic here is the record's fault.
func walk(games engine.Catalog, r Record, budget game.Budget, read func(*walker) error) (err error) {
	w := &walker{Record: r, budget: budget}
	if w.game, err = games.Find(r.Game); err != nil {
		return err
	}
	if r.Rules < 1 {
		// Else dropping the field would pass for an older revision, whose actions go unchecked.
		return game.Refuse(BadRecord, `"rules" must name a revision, from 1`)
	}
	if r.Rules > w.game.Revision() {
		return game.Refuse(NewerRecord, `"rules" is %d, and this Parlor knows %s up to %d; update it`, r.Rules, r.Game, w.game.Revision())
	}
	if w.match, _, err = w.game.NewMatch(len(r.Players), r.Options); err != nil {
		return game.Refuse(BadRecord, `its "players" or "options" cannot be played: %v`, err)
	}
	if len(r.Deals) == 0 {
		return w.fault("it has no deals")
	}
	defer func() {
		if recover() != nil {
			err = w.fault("these events cannot have happened")
		}
	}()
	return read(w)
}

func (w *walker) fault(format string, args ...any) error {
	place := "the record"
	if w.step > 0 {
		place = fmt.Sprintf("deal %d, step %d", w.deal, w.step)
	} else if w.deal > 0 {
		place = fmt.Sprint("deal ", w.deal)
	}
	return game.Refuse(AlteredRecord, "%s: %s", place, fmt.Sprintf(format, args...))
}

// Decode reads a step's events as a match's own.
func (s Step) Decode(match engine.Match) ([]engine.Event, error) {
	events := make([]engine.Event, len(s.Events))
	for i, stored := range s.Events {
		var err error
		if events[i], err = match.Decode(stored); err != nil {
			return nil, fmt.Errorf("event %d is damaged: %w", i+1, err)
		}
	}
	return events, nil
}

func (w *walker) decode(step Step) ([]engine.Event, error) {
	events, err := step.Decode(w.match)
	if err != nil {
		return nil, w.fault("%v", err)
	}
	return events, nil
}

// rewind goes to the moment before a deal.
func (w *walker) rewind(deal Deal) error {
	if w.deal, w.step = deal.Number, 0; len(deal.Steps) == 0 || len(deal.Steps[0].Events) == 0 {
		return w.fault("it is never dealt")
	}
	w.step = 1
	events, err := w.decode(deal.Steps[0])
	if err == nil {
		w.match.Rewind(events[0])
	}
	return err
}

// play applies a deal's steps. eventsOf gives each one's events, and applied hears each event.
func (w *walker) play(deal Deal, eventsOf func(Step) ([]engine.Event, error), applied func(engine.Event)) error {
	w.seed, w.advances = deal.Seed, 0
	w.talk, w.explained = engine.NewConversation(w.match, len(w.Players)), 0
	unheard := deal.Talk
	for i, step := range deal.Steps {
		if w.budget.Spent() {
			return ErrStopped
		}
		w.deal, w.step = deal.Number, i+1
		if step.Seat != nil && (*step.Seat < 0 || *step.Seat >= len(w.Players)) {
			return w.fault("there is no seat %d", *step.Seat)
		}
		if (step.Seat == nil) != (step.Action == "" && step.Handover == "") {
			return w.fault(`"seat" goes with an "action" or a "handover"`)
		}
		if i > 0 && step.Seat == nil {
			w.advances++
		}
		events, err := eventsOf(step)
		if err != nil {
			return err
		}
		for _, event := range events {
			w.match.Apply(event)
			applied(event)
		}
		if unheard, err = w.hear(unheard); err != nil {
			return err
		}
	}
	if w.step = 0; len(unheard) > 0 {
		return w.fault(`a statement's "after" is %d, which is out of order or no step`, unheard[0].After)
	}
	return nil
}

// find goes to the moment before the deal with this number, or for 0 the first.
func (w *walker) find(number int) (Deal, error) {
	for _, deal := range w.Deals {
		if deal.Number == number || number == 0 {
			return deal, w.rewind(deal)
		}
	}
	return Deal{}, game.Refuse(BadRecord, "the record has no deal %d", number)
}

func (w *walker) checkSeat(seat int) error {
	if seat < 0 || seat >= len(w.Players) {
		return game.Refuse(BadRecord, "the record has no seat %d", seat)
	}
	return nil
}

func ignore(engine.Event) {}
