package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/outliar"
)

// greedy is the yardstick that other bots are measured against, so its play must never change.
type greedy struct{}

const greedyVotesFrom = 4

func (g greedy) Choose(v *outliar.View, legal []outliar.Action, _ game.Budget, rng *rand.Rand) outliar.Action {
	wanted := []outliar.Card{outliar.Blank, outliar.Wild, outliar.Colour(v.Suspect)}
	return best(legal, rng, func(action outliar.Action) float64 {
		switch action.Verb {
		case outliar.Cast, outliar.Take:
			return float64(slices.Index(wanted, action.Card))
		case outliar.Give:
			return -float64(slices.Index(wanted, action.Card))
		case outliar.Place:
			return oneIf(!g.triedPlace(v, action.Number))
		case outliar.Target:
			verb := present(v).Moves[v.Seat].Verb
			return oneIf(int(action.Number) == v.Suspect && (verb == outliar.Vote || verb == outliar.Trade && !g.letDown(v)))
		default:
			return g.appeal(v, action.Verb, rng)
		}
	})
}

// appeal ranks the round's choices.
func (g greedy) appeal(v *outliar.View, verb outliar.Verb, rng *rand.Rand) float64 {
	armed := v.Hand.Has(outliar.Colour(v.Suspect)) || v.Hand.Has(outliar.Wild)
	switch verb {
	case outliar.Detonate:
		return 4 * oneIf(g.accused(v))
	case outliar.Vote:
		return 3 * oneIf(armed && len(v.Rounds()) >= greedyVotesFrom)
	case outliar.Peek:
		return 2.5 * oneIf(armed)
	case outliar.Swap:
		return 2 * oneIf(g.letDown(v) && g.placesLeft(v) && rng.IntN(3) < 2)
	default:
		return 1
	}
}

// accused reports a vote in which the others cast at least two cards of the seat's colour, and more
// than of its suspect's.
func (greedy) accused(v *outliar.View) bool {
	return slices.ContainsFunc(v.Rounds(), func(round outliar.Round) bool {
		cast := outliar.HandOf(round.Votes[:]...).Without(round.Votes[v.Seat])
		own := cast.Count(outliar.Colour(v.Seat))
		return own >= 2 && own > cast.Count(outliar.Colour(v.Suspect))
	})
}

// letDown reports that a trade with the suspect has brought something other than its colour.
func (greedy) letDown(v *outliar.View) bool {
	return hasMade(v, func(move outliar.Move) bool {
		return move.Verb == outliar.Trade && int(move.At) == v.Suspect && move.Got != outliar.Colour(v.Suspect)
	})
}

func (greedy) triedPlace(v *outliar.View, place uint8) bool {
	return hasMade(v, func(move outliar.Move) bool { return move.Verb == outliar.Swap && move.At == place })
}

func (g greedy) placesLeft(v *outliar.View) bool {
	for place := range uint8(v.House.Places()) {
		if !g.triedPlace(v, place) {
			return true
		}
	}
	return false
}

// hasMade reports whether the viewer has finished such a move.
func hasMade(v *outliar.View, such func(outliar.Move) bool) bool {
	rounds := v.Rounds()
	for i := range rounds {
		if move := rounds[i].Moves[v.Seat]; move.Done && such(move) {
			return true
		}
	}
	return false
}
