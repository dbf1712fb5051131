package bot

import (
	"math/rand/v2"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
)

// hard is the level that takes the action of the highest expected value.
type hard struct{ personality personality }

// searchedDiscards is how many it searches in play. The coach has every one valued.
const searchedDiscards = 5

func (h hard) Choose(view *yixing.View, legal []yixing.Action, budget game.Budget, rng *rand.Rand) yixing.Action {
	if action, ok := obvious(view, legal); ok {
		return action
	}
	a := newAppraisal(view, float32(h.personality.caution)/100, budget, rng)
	var best valued
	found := view.Step == yixing.Playing
	if found {
		best = a.bestDiscard(a.thumb.now, view.Banned, 0, searchedDiscards)
		best.action, best.points = yixing.Action{Verb: yixing.DoDiscard, Tile: best.then}, best.points-a.stake[0]
	}
	for _, action := range legal {
		if action.Verb == yixing.DoDiscard {
			continue
		}
		if v := h.personality.leaning(a, a.of(action)); !found || v.points > best.points {
			best, found = v, true
		}
	}
	return best.action
}

// obvious is the action for a question that needs no search.
func obvious(view *yixing.View, legal []yixing.Action) (yixing.Action, bool) {
	if len(legal) > 1 && view.Step == yixing.LastTileOffered {
		return lastTile(view), true
	}
	return legal[0], len(legal) == 1 || legal[0].Verb == yixing.DoWin && view.Step != yixing.Claiming
}

// leaning adds a personality's liking for claims.
func (p personality) leaning(a *appraisal, v valued) valued {
	if v.action.Verb == yixing.DoChow || v.action.Verb == yixing.DoPung {
		v.points += mul(max(0, v.points+a.stake[0]), float32(p.eagerness-100)/100)
	}
	return v
}
