package table

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
)

// Say makes a person's statement, in public or in a private channel that the game has opened.
func (t *Table) Say(key Key, saying Saying) error {
	at, err := t.holder(key)
	if err != nil {
		return err
	}
	if t.room.Phase != inMatch || !t.play.inDeal() {
		return game.Refuse(NotInPlay, "statements are for a deal in play; use the chat")
	}
	channel, err := engine.ChannelOf(saying.Channel, len(t.room.Seats))
	if err != nil {
		return err
	}
	said, err := t.play.talk.Check(at, saying.Statement, channel)
	if err == nil {
		t.writeStatement(said)
		t.play.talk.Prompted(said)
	}
	return err
}

func (t *Table) writeStatement(said game.Statement) {
	stored := record.Statement{After: t.play.stepCount, Seat: said.Seat, Statement: said.Text}
	if said.Channel != 0 {
		stored.Channel = said.Channel.List()
	} else {
		t.play.speech.justSpoken = true
	}
	t.write(op{Talk: []record.Statement{stored}})
}

func (p *play) hear(statements []record.Statement) {
	p.statements = append(p.statements, statements...)
	for _, statement := range statements {
		statement.Tell(p.talk, p.match)
	}
}

// talkOf is what a seat is sent. A match that was abandoned opens its secrets, but not its private talk.
func (t *Table) talkOf(at int) *engine.Talk {
	talk := t.play.talk.Show(game.Viewer{Seat: at})
	if t.room.Phase != inMatch && len(talk.Legal) > 0 {
		talk.Legal, talk.Channels = []string{}, nil
	}
	return talk
}
