package table

import (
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
