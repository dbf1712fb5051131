package table

import (
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/record"
)

// toAsk is the seats that should have an open prompt.
func (t *Table) toAsk() game.Seats {
	switch {
	case t.room.Phase != inMatch:
		return 0
	case t.play.betweenDeals():
		return t.room.people() &^ t.play.ready
	}
	return t.play.match.Waiting()
}

// reprompt numbers the prompts that the last change opened.
func (t *Table) reprompt(answered int) {
	p := t.play
	if p == nil {
		return
	}
	asked := t.toAsk()
	for at := range asked.All() {
		if at == answered || !p.asked.Has(at) {
			t.room.Seats[at].Prompts++
		}
	}
	p.asked = asked
}

func (t *Table) remember(at int, action string) {
	if s := t.room.Seats[at]; s.Key != Nobody {
		t.play.answers[at].add(s.Prompts, action)
	}
}

// KeptMissed is how many of the moves that were played for a person it is told.
const KeptMissed = 200

func (t *Table) noteMissed(at int, step *record.Step) {
	if missed := &t.play.missed[at]; step.By == "" {
		*missed = nil
	} else {
		*missed = Latest(KeptMissed, *missed, Missed{t.room.Seats[at].Prompts, step.Action, string(step.By)})
	}
}

func (t *Table) isOpen(at, prompt int) bool {
	return t.play != nil && t.play.asked.Has(at) && t.room.Seats[at].Prompts == prompt
}

func (t *Table) promptOf(at int) *Prompt {
	if t.play == nil || !t.play.asked.Has(at) {
		return nil
	}
	if t.play.betweenDeals() {
		return &Prompt{ID: t.room.Seats[at].Prompts, Legal: []string{Continue}}
	}
	return &Prompt{ID: t.room.Seats[at].Prompts, Legal: t.play.match.Legal(at)}
}

// Answer takes a person's answer. The same answer again succeeds and changes nothing.
func (t *Table) Answer(key Key, answer Answer) error {
	at, err := t.holder(key)
	if err != nil {
		return err
	}
	if t.play == nil {
		return game.Refuse(StalePrompt, "play has not begun")
	}
	action := strings.TrimSpace(answer.Action)
	if action != Continue {
		action, err = t.play.match.Spell(action)
	}
	latest, open := t.room.Seats[at].Prompts, t.isOpen(at, answer.Prompt)
	switch {
	case !open && 1 <= answer.Prompt && answer.Prompt <= latest:
		// A closed prompt may be of another game, whose actions this one cannot read.
		if err != nil || !t.play.answers[at].has(answer.Prompt, action) {
			return game.Refuse(StalePrompt, "prompt %d is no longer open", answer.Prompt)
		}
		return nil
	case err != nil:
		return err
	case !open:
		return game.Refuse(StalePrompt, "there is no prompt %d; this seat's latest is %d", answer.Prompt, latest)
	}
	if err := t.decide(at, action, ""); err != nil {
		return err
	}
	// Answering is the plainest way to say "I am back".
	t.handOver(at, false)
	return nil
}

// decide answers a seat's open prompt.
func (t *Table) decide(at int, action string, by record.Proxy) error {
	switch between := t.play.betweenDeals(); {
	case between && action == Continue:
		t.write(op{Ready: &at})
	case between:
		return game.Refuse(game.IllegalAction, "the deal is over, and the only answer is %q", Continue)
	case action == Continue && !slices.Contains(t.play.match.Legal(at), Continue):
		return game.Refuse(game.IllegalAction, "%q is an answer only between deals", Continue)
	default:
		events, err := t.play.match.Decide(at, action)
		if err != nil {
			return err
		}
		t.write(op{Step: &record.Step{Seat: &at, Action: action, By: by}, events: events})
	}
	return nil
}
