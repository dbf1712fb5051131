package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

const (
	// breadth is the most answers that a search compares, besides doing nothing.
	breadth = 6
	// horizon is how many turns a rollout finishes. One is much weaker, and three no stronger.
	horizon = 2
	// stride is how many worlds pass between two cuts of the list.
	stride = 8
	// scoreWeight is the chance of winning that each unit of a score by tactics counts for.
	scoreWeight = certain / 1500
	// courtesy is the chance that it gives up to make or keep an alliance that looks reasonable.
	courtesy = certain / 30
)

// candidate is an answer, with its score by tactics and the sum of its chances in rollouts.
type candidate struct {
	action       disland.Action
	score, total int
}

// leaning is added to each rollout, so that the search overrules tactics only for a reason.
func (c *candidate) leaning() int {
	friendly := c.action.Verb == disland.DoAccept && c.score >= 0 || c.action.Verb == disland.DoKeep
	return scoreWeight*c.score + when(friendly, courtesy)
}

// shortlist is the answers worth a search, the best by tactics first.
func shortlist(p *position, legal []disland.Action, rng *rand.Rand) []candidate {
	list := make([]candidate, len(legal))
	for i, j := range rng.Perm(len(legal)) {
		list[i] = candidate{action: legal[j], score: tactics(p, legal[j])}
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	var kept []candidate
	emptyCells := 0
	for _, c := range list {
		// Empty cells abound and differ little, so two stand for all.
		if p.namesEmptyCell(c.action) {
			if emptyCells++; emptyCells > 2 {
				continue
			}
		}
		idle := c.action.Verb == disland.DoPass || c.action.Verb == disland.DoKeep
		if c.score >= list[0].score-4*life && (len(kept) < breadth || idle) {
			kept = append(kept, c)
		}
	}
	return kept
}

func (p *position) namesEmptyCell(action disland.Action) bool {
	switch cell := disland.Cell(action.Number); action.Verb {
	case disland.DoTeleport, disland.DoMark, disland.DoMove, disland.DoPush:
		return cell != disland.Centre && cell != p.Marked && p.On(1<<cell) == 0
	default:
		return false
	}
}

// search plays each answer forward in the same worlds with the same luck, and drops those that fall
// behind.
func search(belief *belief, list []candidate, worlds int, budget game.Budget, rng *rand.Rand) disland.Action {
	r := newRollout(belief.view)
	for played := 1; played <= worlds && len(list) > 1 && !budget.Spent(); played++ {
		guesses, luck := belief.world(rng), rng.Uint64()
		world := belief.view.Imagine(&guesses)
		for i := range list {
			list[i].total += r.play(&world, list[i].action, luck) + list[i].leaning()
		}
		slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(b.total, a.total) })
		if played%stride == 0 {
			// A fixed gap in the sums is a gap in the means that narrows as the evidence grows.
			least := list[0].total - certain
			list = slices.DeleteFunc(list, func(c candidate) bool { return c.total < least })
		}
	}
	return list[0].action
}
