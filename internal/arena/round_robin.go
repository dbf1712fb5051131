package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
)

// RoundRobin is a trial in which each bot of the field is the challenger among each other one, on the same deals.
type RoundRobin struct{ Trial }

// Standing is one bot's row of the results.
type Standing struct {
	Bot string `json:"bot"`
	// Mean is that of its means in Among, which has a result for each other bot.
	Mean  float64           `json:"mean"`
	Among map[string]Result `json:"among"`
}

// Trials lists the pairings.
func (r RoundRobin) Trials() (trials []Trial) {
	for _, challenger := range r.Field {
		for _, other := range r.Field {
			if t := r.Trial; other != challenger {
				t.Challenger, t.Field = challenger, []string{other}
				trials = append(trials, t)
			}
		}
	}
	return trials
}

// Check refuses a round robin that cannot be run, without starting anything.
func (r RoundRobin) Check() error {
	for i, bot := range r.Field {
		if slices.Contains(r.Field[:i], bot) {
			return fmt.Errorf("%q is in the round robin twice", bot)
		}
	}
	if len(r.Field) < 2 {
		return errors.New("a round robin needs two bots or more, such as --field easy,normal")
	}
	r.Challenger = r.Field[0]
	return r.Trial.Check()
}

// Run plays every pairing, and ranks the bots.
func (r RoundRobin) Run(ctx context.Context) (standings []Standing, err error) {
	for trials := range slices.Chunk(r.Trials(), len(r.Field)-1) {
		row := Standing{Bot: trials[0].Challenger, Among: map[string]Result{}}
		for _, t := range trials {
			result, err := t.Run(ctx)
			if err != nil {
				return nil, err
			}
			row.Among[t.Field[0]] = result
			row.Mean += result.Mean / float64(len(trials))
		}
		standings = append(standings, row)
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(b.Mean, a.Mean) })
	return standings, nil
}
