package record

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
)

// PendingDecision is one of a seat's decisions, with the coach's work on it still to run.
type PendingDecision struct {
	Decision
	judge engine.CoachTask
}

// Weigh is the coach's judgement. A wall that was never shuffled can hold tiles that make it panic.
func (d PendingDecision) Weigh(budget game.Budget) (judgement any, err error) {
	defer func() {
		if recover() != nil {
			err = game.Refuse(AlteredRecord, "step %d: this position cannot have happened", d.Step)
		}
	}()
	return d.judge(budget), nil
}

// PendingDecisions lists the decisions that a seat had in one deal and that the coach can weigh. It checks
// each action, because a search of a position that cannot happen might never end.
func PendingDecisions(games engine.Catalog, r Record, number, seat int, budget game.Budget) (pending []PendingDecision, err error) {
	err = walk(games, r, budget, func(w *walker) error {
		deal, err := w.find(number)
		if err == nil {
			err = w.checkSeat(seat)
		}
		if err != nil {
			return err
		}
		return w.play(deal, func(step Step) ([]engine.Event, error) {
			if w.step == 1 && len(step.Events) > len(w.match.Deal(deal.Seed)) {
				return nil, w.fault("it is dealt with too many events")
			} else if w.step == 1 {
				return w.decode(step)
			}
			events, err := w.verifyStep(step)
			if err != nil || step.Action == "" || *step.Seat != seat {
				return events, err
			}
			if judge := w.match.Judge(seat, step.Action); judge != nil {
				pending = append(pending, PendingDecision{Decision{Step: w.step, Action: step.Action, By: step.By}, judge})
			}
			return events, nil
		}, ignore)
	})
	return pending, err
}

// Summaries is the coach's look back at one deal for each seat, and empty if the game has none.
func Summaries(games engine.Catalog, r Record, number int, budget game.Budget) ([]any, error) {
	summaries := []any{}
	err := walk(games, r, budget, func(w *walker) error {
		deal, err := w.find(number)
		if err == nil {
			err = w.play(deal, w.decode, ignore)
		}
		for seat := 0; err == nil && seat < len(r.Players); seat++ {
			if summary := w.match.Summary(seat); summary != nil {
				summaries = append(summaries, summary(game.Budget{}))
			}
		}
		return err
	})
	return summaries, err
}
