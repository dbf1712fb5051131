package guest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/program"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
)

// player answers for a seat.
type player struct {
	Visit
	link
	// program is nil for a bot that the server runs.
	program *program.Bot
	// match is 0 until one has begun, and answered is the latest prompt that needs no more.
	match, answered int
	// scores is the match's after so many deals.
	scores []float64
	deals  int
}

// see does what a snapshot asks. end is set once the match is over.
func (p *player) see(ctx context.Context, snapshot []byte) (end *End, err error) {
	s := table.Snapshot{View: new(json.RawMessage)}
	if err := json.Unmarshal(snapshot, &s); err != nil || s.Seat == nil {
		return nil, errors.Join(errors.New("the server's snapshot holds no seat"), err)
	}
	if p.match == 0 && s.Status != table.StatusWaiting {
		p.match = s.Match
	}
	switch {
	case p.match == 0:
		return nil, nil
	case s.Match != p.match || s.Status == table.StatusWaiting || s.Abandoned:
		return &End{Seat: *s.Seat}, nil
	}
	if err := p.tellResult(&s); err != nil || s.Status == table.StatusOver {
		return &End{Seat: *s.Seat, Scores: s.Scores}, err
	}
	if p.program != nil && s.Prompt != nil && s.Prompt.ID != p.answered {
		p.answered, err = s.Prompt.ID, p.answer(ctx, &s)
	}
	return nil, err
}

func hasEnded(deal *table.DealInfo) bool { return deal != nil && deal.Seed != "" }

func (p *player) tellResult(s *table.Snapshot) (err error) {
	if !hasEnded(s.Deal) || s.Deal.Number == p.deals {
		return nil
	}
	// If a whole deal went by unseen, this one's points cannot be told from its.
	if p.program != nil && p.program.WantsResults() && s.Deal.Number == p.deals+1 {
		gains := record.Gains(p.scores, s.Scores)
		err = p.program.Tell(engine.Outcome{Game: s.Game, Seat: *s.Seat, View: s.View, Result: engine.Result{Points: gains[*s.Seat], Scores: gains}})
	}
	p.scores, p.deals = s.Scores, s.Deal.Number
	return err
}

func (p *player) answer(ctx context.Context, s *table.Snapshot) error {
	answer := table.Answer{Prompt: s.Prompt.ID, Action: table.Continue}
	if !hasEnded(s.Deal) {
		question := engine.Question{Game: s.Game, Seat: *s.Seat, View: s.View, Legal: s.Prompt.Legal}
		if s.BotsTalk {
			question.Talk = s.Talk
		}
		chosen, err := p.program.Ask(ctx, question)
		if err != nil {
			return err
		}
		for _, said := range chosen.Say {
			p.say(ctx, said)
		}
		answer.Action = question.Legal[chosen.Choice]
	}
	err := persist(ctx, p.Persistence, func() error { return p.post(ctx, "actions", answer, nil) })
	// The timer or a stand-in was quicker.
	if errors.Is(err, &game.Refusal{Code: table.StalePrompt}) {
		return nil
	}
	return err
}

// say tries once, since a live table may have moved on, and a move must not wait for talk.
func (p *player) say(ctx context.Context, said engine.Said) {
	if err := p.post(ctx, "say", table.Saying{Statement: said.Statement, Channel: said.Channel}, nil); err != nil {
		fmt.Fprintf(p.Notes, "%q was not said: %v\n", said.Statement, err)
	}
}
