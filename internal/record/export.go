package record

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
)

// Example is one decision, as the seat that made it was asked, with what came of it.
type Example struct {
	engine.Question
	Action string `json:"action"`
	// Reward is the seat's points from the deal. It is 0 in one that is Unfinished.
	Reward     float64 `json:"reward"`
	Unfinished bool    `json:"unfinished,omitempty"`
	By         Proxy   `json:"by,omitempty"`
}

// Export gives each decision of a record in turn, and none if the record does not hold. It stops at yield's first error.
func Export(games engine.Catalog, r Record, yield func(Example) error) error {
	verdict, err := Verify(games, r, game.Budget{})
	if err != nil {
		return err
	}
	if !verdict.ActionsChecked {
		return game.Refuse(BadRecord, "it was played under an older revision of the rules, whose legal actions are no longer known")
	}
	// The deal is played once for its rewards and again for its views, so that no view has to be kept.
	return walk(games, r, game.Budget{}, func(w *walker) error {
		for _, deal := range r.Deals {
			rewards, err := w.rewards(deal)
			if err = cmp.Or(err, w.rewind(deal)); err != nil {
				return err
			}
			err = w.play(deal, func(step Step) ([]engine.Event, error) {
				if step.Action != "" {
					if err := yield(w.example(step, rewards, deal.Talk != nil)); err != nil {
						return nil, err
					}
				}
				return w.decode(step)
			}, ignore)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// rewards is nil for a deal that was abandoned.
func (w *walker) rewards(deal Deal) ([]float64, error) {
	if err := w.rewind(deal); err != nil {
		return nil, err
	}
	before := w.match.Scores()
	if err := w.play(deal, w.decode, ignore); err != nil || w.match.Phase() == game.InPlay {
		return nil, err
	}
	return Gains(before, w.match.Scores()), nil
}

// Gains is what each seat's score has risen by.
func Gains(before, after []float64) []float64 {
	gains := slices.Clone(after)
	for seat, score := range before {
		gains[seat] -= score
	}
	return gains
}

func (w *walker) example(step Step, rewards []float64, withTalk bool) Example {
	viewer := game.Viewer{Seat: *step.Seat}
	view, _ := w.match.Show(viewer, nil, nil)
	e := Example{
		Question: engine.Question{Game: w.Game, Seat: viewer.Seat, View: view, Legal: w.match.Legal(viewer.Seat)},
		Action:   step.Action, By: step.By, Unfinished: rewards == nil,
	}
	if rewards != nil {
		e.Reward = rewards[viewer.Seat]
	}
	if withTalk {
		e.Talk = w.talk.Show(viewer)
	}
	return e
}
