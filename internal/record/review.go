package record

import "github.com/parlor/parlor/internal/game"

// Question is one of a seat's decisions, with the coach's work on it still to run.
type Question struct {
	Decision
	Judge game.Advice
}

// Questions lists the decisions that a seat had in one deal and that the coach can weigh.
func Questions(games game.Catalog, r Record, number, seat int) (questions []Question, err error) {
	err = walk(games, r, func(w *walker) error {
		deal, err := w.find(number)
		if err == nil {
			err = w.checkSeat(seat)
		}
		if err != nil {
			return err
		}
		return w.play(deal, func(step Step) error {
			if step.Action == "" || *step.Seat != seat {
				return nil
			}
			if judge := w.match.Judge(seat, step.Action); judge != nil {
				questions = append(questions, Question{Decision{Step: w.step, Action: step.Action, By: step.By}, judge})
			}
			return nil
		}, ignore)
	})
	return questions, err
}

// Summaries is the coach's look back at one deal for each seat, and empty if the game has none.
func Summaries(games game.Catalog, r Record, number int) ([]any, error) {
	summaries := []any{}
	err := walk(games, r, func(w *walker) error {
		deal, err := w.find(number)
		if err == nil {
			err = w.play(deal, func(Step) error { return nil }, ignore)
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
