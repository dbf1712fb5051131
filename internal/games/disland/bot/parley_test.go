package bot

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/games/disland"
)

// parley is a table with talk. A seat with no bot is one that a test speaks and plays for.
type parley struct {
	*table
	talk *engine.Conversation
	bots []string
}

func (t *table) withTalk(seed uint64, bots ...string) *parley {
	match := engine.MatchOn(Definition(), engine.Complete(t.Rules), &t.State)
	p := &parley{table: t, bots: bots, talk: engine.NewConversation(match, t.seats)}
	p.talk.Begin(game.SeedOf(seed))
	return p
}

func (p *parley) must(err error) {
	if p.tb.Helper(); err != nil {
		p.tb.Fatal(err)
	}
}

// deal begins the match's next game.
func (p *parley) deal(seed uint64) {
	p.talk.Begin(game.SeedOf(seed))
	p.Deal(game.SeedOf(seed))
}

// say makes a statement of the person in seat 0, and lets the bots reply.
func (p *parley) say(text string, channel game.Seats) {
	p.tb.Helper()
	p.talk.Turn()
	said, err := p.talk.Check(0, text, channel)
	p.must(err)
	p.talk.Add(said)
	p.talk.Prompted(said)
	p.must(p.talk.Confer(p.bots))
}

// choice is a bot's answer to a seat's open prompt.
func (p *parley) choice(seat int, bot string) disland.Action {
	p.tb.Helper()
	think, luck, err := p.talk.AskBot(seat, bot, false)
	p.must(err)
	text, _ := think(game.Budget{}, luck)
	action, err := p.Rules.(*disland.House).Parse(text)
	p.must(err)
	return action
}

// finish plays a game of bots to its end, with talk while the cards are laid.
func (p *parley) finish() {
	for p.State.Outcome == nil {
		if p.State.Stage() == disland.LayingCards {
			p.must(p.talk.Confer(p.bots))
		}
		seat := p.State.Asked.First()
		p.must(p.Act(seat, p.choice(seat, p.bots[seat])))
	}
}

// heard is every statement so far.
func (p *parley) heard() []engine.Said {
	return p.talk.Show(game.Viewer{Seat: game.Spectator, Open: true}).Said
}
