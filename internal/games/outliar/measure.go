package outliar

import (
	"slices"

	"github.com/parlor/parlor/game"
)

// measure notes a seat's figures for a finished game.
func measure(s *State, seat int, note func(string, float64)) {
	side := "insider"
	if seat == s.outliar {
		side = "outliar"
	}
	note(side+"_win_rate", game.Rate(s.outcome.Points[seat] > 0))
	note(side+"_detonation_rate", game.Rate(s.outcome.Ending == Detonated && slices.Contains(s.outcome.Seats, seat)))
	note("mean_rounds", float64(s.played))
	note("vote_rate", game.Rate(slices.ContainsFunc(s.rounds[:s.played], func(round Round) bool { return round.Voted() })))
}
