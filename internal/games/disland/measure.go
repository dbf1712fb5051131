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
	note("mean_answers", float64(s.questions[seat]))
	measureAttacks(s, seat, note)
	measureAlliances(s, note)
}

// measureAttacks counts a squad's attack for its top alone. The rate is over all the table's attacks that had a target.
func measureAttacks(s *State, seat int, note func(string, float64)) {
	made := 0.0
	for entry := s.log; entry != nil; entry = entry.earlier {
		if entry.kind == Attacked {
			made += game.Rate(int(entry.seat) == seat)
			note("centre_attack_rate", game.Rate(entry.central))
		}
	}
	note("mean_attacks", made)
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
