package disland

import (
	"strconv"

	"github.com/parlor/parlor/game"
)

// measure notes a seat's figures for a finished game. A weapon is the one held at the end.
func measure(s *State, seat int, note func(string, float64)) {
	own := s.Outcome.Players[seat]
	share := game.Rate(own.Rank == 1) / float64(max(1, len(s.Outcome.Winners)))
	note("goal_rate", game.Rate(own.Goal.Met))
	note("quota_rate", game.Rate(own.Dealt >= own.Quota))
	note("mean_lives_left", float64(own.LivesLeft))
	note("no_winner_rate", game.Rate(len(s.Outcome.Winners) == 0))
	note("with_"+own.Weapon.String()+"_win_rate", share)
	note("seat_"+strconv.Itoa(seat+1)+"_win_rate", share)
	measureAlliances(s, note)
}

// measureAlliances counts the whole table's. The rate is noted once for each, so that its mean is over alliances.
func measureAlliances(s *State, note func(string, float64)) {
	formed, mismatched := 0, 0
	for e := range s.History() {
		if e.Kind == Allied {
			formed++
		} else if e.Kind == Parted && e.Why == CardsDiffer {
			mismatched++
		}
	}
	note("mean_alliances", float64(formed))
	note("mean_mismatches", float64(mismatched))
	for i := range formed {
		note("mismatch_rate", game.Rate(i < mismatched))
	}
}
