package record

import (
	"cmp"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
)

// Transcribe makes the record of a contest's deal, by playing it again.
func Transcribe(g engine.Game, options game.Options, players []Player, seed game.Seed, played engine.Transcript) (Record, error) {
	match, options, err := g.NewMatch(len(players), options)
	if err != nil {
		return Record{}, err
	}
	s := scribe{match: match, deal: Deal{Number: 1, Hash: seed.Hash(), Seed: seed}}
	s.write(Step{}, match.Deal(seed))
	for _, move := range played.Moves {
		for _, said := range move.Said {
			s.say(Statement{Seat: said.Seat, Statement: said.Statement, Channel: said.Channel})
		}
		events, err := match.Decide(move.Seat, move.Action)
		if err != nil {
			return Record{}, err
		}
		s.write(Step{Seat: &move.Seat, Action: move.Action}, events)
	}
	for _, reason := range played.Reasons {
		s.say(Statement{Seat: reason.Seat, Statement: reason.Statement, Reason: true})
	}
	r := Record{
		Format: Format, Version: Version, Game: g.Name(), Rules: g.Revision(), Options: options, Players: players,
		Deals: []Deal{s.deal}, Ending: Excerpt, Scores: match.Scores(),
	}
	if match.Phase() == game.Over {
		r.Ending = Finished
	}
	return r, s.err
}

type scribe struct {
	match    engine.Match
	deal     Deal
	advances int
	err      error
}

// write notes a step, and those that the game then takes by itself.
func (s *scribe) write(step Step, events []engine.Event) {
	for {
		for _, event := range events {
			stored, err := engine.Encode(event)
			step.Events, s.err = append(step.Events, stored), cmp.Or(s.err, err)
			s.match.Apply(event)
		}
		if s.deal.Steps = append(s.deal.Steps, step); s.match.Phase() != game.InPlay || s.match.Waiting() != 0 {
			return
		}
		s.advances++
		step, events = Step{}, s.match.Advance(s.deal.Seed, s.advances)
	}
}

func (s *scribe) say(statement Statement) {
	statement.After = len(s.deal.Steps)
	s.deal.Talk = append(s.deal.Talk, statement)
}
