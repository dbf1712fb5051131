package record

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
)

// Verify checks every shuffle against its published hash, and decides every action again. Under
// an older revision of the rules it checks the shuffles and the scores alone.
func Verify(games engine.Catalog, r Record, budget game.Budget) (Verdict, error) {
	verdict := Verdict{Game: r.Game, Deals: len(r.Deals), Ending: r.Ending, Scores: r.Scores, Hashes: []string{}}
	err := walk(games, r, budget, func(w *walker) error {
		verdict.ActionsChecked = w.isCurrent()
		first := 1
		if r.Ending == Excerpt {
			if first = r.Deals[0].Number; first < 1 {
				return w.fault("deals count from 1, not %d", first)
			}
			if err := w.rewind(r.Deals[0]); err != nil {
				return err
			}
		}
		for i, deal := range r.Deals {
			if err := w.verifyDeal(deal, first+i, &verdict); err != nil {
				return err
			}
		}
		return w.verifyEnding()
	})
	return verdict, err
}

func (w *walker) verifyDeal(deal Deal, number int, verdict *Verdict) error {
	w.deal, w.step = number, 0
	switch {
	case deal.Number != number:
		return w.fault("it is missing, and deal %d is in its place", deal.Number)
	case w.match.Phase() != game.Undealt:
		return w.fault("the deal before it has not ended, or was the last")
	case !strings.EqualFold(deal.Hash, deal.Seed.Hash()):
		return w.fault("its seed does not match the hash that was published")
	case len(deal.Steps) == 0:
		return w.fault("it is never dealt")
	}
	verdict.Hashes = append(verdict.Hashes, deal.Seed.Hash())
	return w.play(deal, func(step Step) ([]engine.Event, error) {
		if step.Action != "" {
			verdict.Actions++
		}
		switch {
		case w.step > 1:
			return w.verifyStep(step)
		case step.Seat != nil:
			return nil, w.fault("it is never dealt")
		}
		return w.compare("the shuffle does not follow from the seed", w.match.Deal(deal.Seed), step)
	}, ignore)
}

// isCurrent reports whether the record's actions can be decided again.
func (w *walker) isCurrent() bool { return w.Rules == w.game.Revision() }

// verifyStep returns the events of a step after a deal's first, if the rules give them too.
func (w *walker) verifyStep(step Step) ([]engine.Event, error) {
	switch waiting := w.match.Waiting(); {
	case step.Handover != "" && (step.Action != "" || len(step.Events) > 0):
		return nil, w.fault("a handover has no action and no events")
	case step.Handover != "" || !w.isCurrent():
		return w.decode(step)
	case w.match.Phase() != game.InPlay:
		return nil, w.fault("the deal had ended")
	case step.Action == "" && waiting != 0:
		return nil, w.fault("seat %d had yet to answer", waiting.First()+1)
	case step.Action == "":
		return w.compare("the game's own move is not what the rules give", w.match.Advance(w.seed, w.advances), step)
	}
	events, err := w.match.Decide(*step.Seat, step.Action)
	if err != nil {
		return nil, w.fault("seat %d's %.40q was not legal: %v", *step.Seat+1, step.Action, err)
	}
	return w.compare("the events are not what the action gives", events, step)
}

// compare returns the events that the rules gave, if they are the step's.
func (w *walker) compare(complaint string, want []engine.Event, step Step) ([]engine.Event, error) {
	if len(want) != len(step.Events) {
		return nil, w.fault("%s: there are %d events, and should be %d", complaint, len(step.Events), len(want))
	}
	for i, event := range want {
		if stored, _ := engine.Encode(event); !SameJSON(stored, step.Events[i]) {
			return nil, w.fault("%s: event %d should be %.200s", complaint, i+1, stored)
		}
	}
	return want, nil
}

// SameJSON reports whether two texts hold the same value, however they are laid out.
func SameJSON(a, b []byte) bool {
	if bytes.Equal(a, b) {
		return true
	}
	var compact bytes.Buffer
	var x, y any
	return json.Compact(&compact, b) == nil && bytes.Equal(a, compact.Bytes()) ||
		json.Unmarshal(a, &x) == nil && json.Unmarshal(b, &y) == nil && reflect.DeepEqual(x, y)
}

func (w *walker) verifyEnding() error {
	phase, scores := w.match.Phase(), w.match.Scores()
	switch {
	case w.Ending == Abandoned && phase != game.Over:
		scores = make([]float64, len(scores))
	case w.Ending != Finished && w.Ending != Excerpt:
		w.deal = 0
		return w.fault(`its "ending" cannot be %.40q`, w.Ending)
	case phase == game.InPlay:
		return w.fault("it stops before its end")
	case w.Ending == Finished && phase != game.Over:
		return w.fault("the match goes on after it, but the record stops")
	}
	if w.deal = 0; !slices.Equal(scores, w.Scores) {
		return w.fault(`its "scores" are %v, and should be %v`, w.Scores, scores)
	}
	return nil
}
