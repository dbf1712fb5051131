package record

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
)

// Tell adds a stored statement, which it trusts, to a match's conversation.
func (s Statement) Tell(talk *engine.Conversation, match engine.Match) {
	if s.Reason {
		talk.AddReason(engine.Reason{Seat: s.Seat, Statement: s.Statement})
	} else {
		talk.Add(game.Statement{Seat: s.Seat, Text: s.Statement, Channel: game.SeatsOf(s.Channel...), Moment: match.Moment().Number})
	}
}

// hear takes the statements that follow the present step off the front of a deal's, and returns the rest.
func (w *walker) hear(talk []Statement) ([]Statement, error) {
	for ; len(talk) > 0 && talk[0].After == w.step; talk = talk[1:] {
		if err := w.checkStatement(talk[0]); err != nil {
			return nil, err
		}
		talk[0].Tell(w.talk, w.match)
	}
	return talk, nil
}

func (w *walker) checkStatement(s Statement) error {
	channel, err := engine.ChannelOf(s.Channel, len(w.Players))
	switch {
	case !w.match.Talks():
		return w.fault("this game has no statements")
	case s.Seat < 0 || s.Seat >= len(w.Players):
		return w.fault("there is no seat %d to speak", s.Seat)
	case s.Reason && (w.match.Phase() == game.InPlay || w.explained.Has(s.Seat) || len(s.Statement) > maxReason):
		return w.fault("a seat gives one short reason, once the deal has ended")
	case s.Reason:
		w.explained = w.explained.With(s.Seat)
		return nil
	case err == nil:
		_, err = w.talk.Check(s.Seat, s.Statement, channel)
	}
	if err != nil {
		return w.fault("seat %d cannot have said %.40q: %v", s.Seat+1, s.Statement, err)
	}
	return nil
}
