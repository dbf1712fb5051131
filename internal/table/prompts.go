package table

import (
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
)

// play is the match on the table.
type play struct {
	match engine.Match
	deals int
	// advances counts the steps that the game has taken by itself in this deal. Each has its own dice.
	advances int
	seed     game.Seed
	hash     string
	// asked is the seats with an open prompt, and ready those that want the next deal.
	asked, ready game.Seats
	answers      []answers
	missed       [][]Missed
	// turns is not stored.
	turns []turn
	// players is who sat where when the match began.
	players []record.Player
	// steps is the JSON of the latest deal's steps, each after a comma, until that deal is closed.
	steps     []byte
	stepCount int
	// talk is the deal's statements, and statements the same as they are stored.
	talk       *engine.Conversation
	statements []record.Statement
	speech     speech
	// scoresBefore is the match's when the deal began, and reactionDraws counts the bots' chances to react since.
	scoresBefore  []float64
	reactionDraws uint64
	// lastStep is where the latest one begins.
	lastStep  int
	handovers int
	// At a circle's table, best is each seat's best deal so far, and absent the seats that have been left for all of the match.
	best   []bestDeal
	absent game.Seats
}

func newPlay(games engine.Catalog, r room) (*play, error) {
	g, err := games.Find(r.Game)
	if err != nil {
		return nil, err
	}
	seats := len(r.Seats)
	p := &play{players: make([]record.Player, seats), answers: make([]answers, seats), missed: make([][]Missed, seats), turns: make([]turn, seats)}
	for at, s := range r.Seats {
		p.players[at] = record.Player{Name: s.Name, Bot: s.shownBot(), Face: s.Face}
		if s.Key.Member() != "" {
			p.players[at].Name = string(s.Key)
		}
	}
	if r.Circle != "" {
		p.best, p.absent = make([]bestDeal, seats), r.leftSeats()
	}
	if p.match, _, err = g.NewMatch(seats, r.Options); err != nil {
		return nil, err
	}
	p.talk = engine.NewConversation(p.match, seats)
	return p, nil
}

func (p *play) inDeal() bool       { return p.match.Phase() == game.InPlay }
func (p *play) betweenDeals() bool { return p.deals > 0 && p.match.Phase() == game.Undealt }

// toAsk is the seats that should have an open prompt.
func (t *Table) toAsk() game.Seats {
	switch {
	case t.room.Stage != inMatch:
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
	case t.play.answers[at].has(answer.Prompt, action):
		return nil
	default:
		return game.Refuse(StalePrompt, "prompt %d is no longer open", answer.Prompt)
	}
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
