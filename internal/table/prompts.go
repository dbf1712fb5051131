package table

import (
	"hash/crc32"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/record"
)

// play is the match on the table.
type play struct {
	match game.Match
	deals int
	seed  game.Seed
	hash  string
	// asked is the seats with an open prompt, and ready those that want the next deal.
	asked, ready game.Seats
	// askedInSecret says that a person has just made the table pause, so no false pause is due.
	askedInSecret bool
	// answers lets a person send an answer again without knowing whether it arrived.
	answers [game.MaxSeats][]answerMark
	missed  [game.MaxSeats][]Missed
}

// answerMark is an answer in 8 bytes, since a long match has thousands.
type answerMark struct{ prompt, action uint32 }

func markOf(prompt int, action string) answerMark {
	return answerMark{uint32(prompt), crc32.ChecksumIEEE([]byte(action))}
}

func newPlay(games game.Catalog, r room) (*play, error) {
	kind, err := games.Find(r.Game)
	if err != nil {
		return nil, err
	}
	match, _, err := kind.NewMatch(len(r.Seats), r.Options)
	return &play{match: match}, err
}

func (p *play) inDeal() bool       { return p.match.Phase() == game.InPlay }
func (p *play) betweenDeals() bool { return p.deals > 0 && p.match.Phase() == game.Undealt }

// reprompt numbers the prompts that the last change opened.
func (t *Table) reprompt(answered int) {
	p := t.play
	if p == nil {
		return
	}
	asked := p.match.Waiting()
	switch {
	case t.room.Stage != inMatch:
		asked = 0
	case p.betweenDeals():
		asked = t.room.people() &^ p.ready
	}
	for at := range asked.All() {
		if at == answered || !p.asked.Has(at) {
			t.room.Seats[at].Prompts++
		}
	}
	p.asked = asked
}

func (t *Table) remember(at int, action string) {
	if s := t.room.Seats[at]; s.Key != Nobody {
		t.play.answers[at] = append(t.play.answers[at], markOf(s.Prompts, action))
	}
}

// KeptMissed is how many of the moves that were played for a person it is told.
const KeptMissed = 200

func (t *Table) noteMissed(at int, step *record.Step) {
	if missed := &t.play.missed[at]; step.By == "" {
		*missed = nil
	} else {
		*missed = latest(KeptMissed, *missed, Missed{t.room.Seats[at].Prompts, step.Action, string(step.By)})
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
		if action, err = t.play.match.Spell(action); err != nil {
			return err
		}
	}
	latest := t.room.Seats[at].Prompts
	switch {
	case t.isOpen(at, answer.Prompt):
		if err := t.decide(at, action, ""); err != nil {
			return err
		}
		// Answering is the plainest way to say "I am back".
		t.handOver(at, false)
		return nil
	case answer.Prompt < 1 || answer.Prompt > latest:
		return game.Refuse(StalePrompt, "there is no prompt %d; this seat's latest is %d", answer.Prompt, latest)
	case slices.Contains(t.play.answers[at], markOf(answer.Prompt, action)):
		return nil
	default:
		return game.Refuse(StalePrompt, "prompt %d is no longer open", answer.Prompt)
	}
}

// decide answers a seat's open prompt.
func (t *Table) decide(at int, action string, by record.Proxy) error {
	switch between := t.play.betweenDeals(); {
	case between && action == Continue:
		t.write(entry{Ready: &at})
	case between:
		return game.Refuse(game.IllegalAction, "the deal is over, and the only answer is %q", Continue)
	case action == Continue:
		return game.Refuse(game.IllegalAction, "%q is an answer only between deals", Continue)
	default:
		events, err := t.play.match.Decide(at, action)
		if err != nil {
			return err
		}
		t.write(entry{Step: &record.Step{Seat: &at, Action: action, By: by}, events: events})
	}
	return nil
}
