package guest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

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
	// answered is the latest prompt that needs no more, and ended counts the matches that it has seen end.
	answered, ended int
	match           match
}

// match is the latest one that the player has been in.
type match struct {
	number, seat int
	inPlay       bool
	// scores is after so many deals.
	scores []float64
	deals  int
}

// see does what a snapshot asks, and reports whether the visit is over.
func (p *player) see(ctx context.Context, snapshot []byte) (done bool, err error) {
	s := table.Snapshot{View: new(json.RawMessage)}
	if err := json.Unmarshal(snapshot, &s); err != nil || s.Seat == nil {
		return false, errors.Join(errors.New("the server's snapshot holds no seat"), err)
	}
	if p.match.inPlay && (s.Match != p.match.number || s.Status == table.StatusWaiting) {
		// The table has moved on unseen.
		if err := p.end(nil); err != nil || p.hasPlayedEnough() {
			return true, err
		}
	}
	if s.Match != p.match.number && s.Status != table.StatusWaiting {
		p.match = match{number: s.Match, seat: *s.Seat, inPlay: true}
	}
	if p.match.inPlay {
		if err := p.play(ctx, &s); err != nil || p.match.inPlay {
			return false, err
		}
	}
	return p.hasPlayedEnough() || p.ended > 0 && !slices.ContainsFunc(s.Seats, canHost), nil
}

// canHost reports whether a seat holds a person who has not left. Without one, there is no rematch.
func canHost(seat table.SeatInfo) bool { return seat.Name != "" && seat.Bot == "" && !seat.Left }

func (p *player) hasPlayedEnough() bool { return p.Matches > 0 && p.ended >= p.Matches }

func (p *player) play(ctx context.Context, s *table.Snapshot) error {
	if s.Abandoned {
		return p.end(nil)
	}
	switch err := p.tellResult(s); {
	case err != nil:
		return err
	case s.Status == table.StatusOver:
		return p.end(s.Scores)
	case p.program != nil && s.Prompt != nil && s.Prompt.ID != p.answered:
		p.answered = s.Prompt.ID
		return p.answer(ctx, s)
	}
	return nil
}

func (p *player) end(scores []float64) error {
	p.match.inPlay = false
	if p.ended++; p.OnEnd == nil {
		return nil
	}
	return p.OnEnd(End{Seat: p.match.seat, Scores: scores})
}

func hasEnded(deal *table.DealInfo) bool { return deal != nil && deal.Seed != "" }

func (p *player) tellResult(s *table.Snapshot) (err error) {
	if !hasEnded(s.Deal) || s.Deal.Number == p.match.deals {
		return nil
	}
	// If a whole deal went by unseen, this one's points cannot be told from its.
	if p.program != nil && p.program.WantsResults() && s.Deal.Number == p.match.deals+1 {
		gains := record.Gains(p.match.scores, s.Scores)
		err = p.program.Tell(engine.Outcome{Game: s.Game, Seat: *s.Seat, View: s.View, Result: engine.Result{Points: gains[*s.Seat], Scores: gains}})
	}
	p.match.scores, p.match.deals = s.Scores, s.Deal.Number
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
