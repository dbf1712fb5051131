package bot

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// Coach shows the hard level's expected values.
var Coach = game.Coach[yixing.Action, yixing.View]{Hint: hint, Judge: judge}

// How many searches, each with its own sample, are averaged.
const (
	hintSearches   = 2
	reviewSearches = 6
)

// A choice is a mistake only if it costs more than all of these: what the searches' disagreement
// could explain, a sum too small to care about, and a part of the hand's worth, for what the model
// leaves out.
const (
	noiseMargins  = 4
	smallestCost  = 0.25
	modelDoubtPct = 8
	// Good players differ on stepping back for a wider hand, so that takes a larger gain.
	reshapeDoubt = 3
)

// opinion is one action's value in each search.
type opinion struct {
	yixing.Choice
	points []float64
	after  position
}

// weigh values every legal action, and lists the best first. It also returns its last search.
func weigh(view *yixing.View, legal []yixing.Action, searches int, budget game.Budget, rng *rand.Rand) (opinions []opinion, a *appraisal) {
	opinions = make([]opinion, len(legal))
	for search := 0; search < searches && (search == 0 || !budget.Spent()); search++ {
		a = newAppraisal(view, 1, game.Budget{}, rng)
		for i, action := range legal {
			v := a.of(action)
			if opinions[i].points = append(opinions[i].points, float64(v.points)); search == 0 {
				opinions[i].Choice, opinions[i].after = a.describe(v), v.after
			}
		}
	}
	for i := range opinions {
		mean, _ := meanAndError(opinions[i].points)
		opinions[i].Value = hundredths(mean)
	}
	slices.SortStableFunc(opinions, func(x, y opinion) int { return cmp.Compare(y.Value, x.Value) })
	return opinions, a
}

func (a *appraisal) describe(v valued) yixing.Choice {
	choice := yixing.Choice{Action: v.action.String(), Prospect: prospect(a.view, v.after)}
	switch v.action.Verb {
	case yixing.DoChow, yixing.DoPung:
		choice.Then = v.then.String()
		fallthrough
	case yixing.DoDiscard:
		choice.Danger = float64(a.thumb.danger[v.then].chance) / 1000
	}
	return choice
}

func prospect(view *yixing.View, p position) yixing.Prospect {
	unseen := view.Unseen()
	flowers := view.Places[view.Seat].Flowers.Len() + view.Hands[view.Seat].Flowers.Len()
	return view.House.Prospect(p.hand, p.declaredSets(), view.Wind(view.Seat), flowers, &unseen, view.PassedWins)
}

// isShort is a hand whose flowers are yet to be replaced, which has no shanten to speak of.
func isShort(view *yixing.View) bool { return view.Hands[view.Seat].Flowers != 0 }

func hint(view *yixing.View, legal []yixing.Action, budget game.Budget, rng *rand.Rand) any {
	if isShort(view) {
		return nil
	}
	h := yixing.Hint{Prospect: prospect(view, positionOf(view)), Choices: []yixing.Choice{}}
	switch {
	case len(legal) == 0:
	case view.Step == yixing.LastTileOffered:
		h.Suggestion = lastTile(view).String()
	default:
		opinions, _ := weigh(view, legal, hintSearches, budget, rng)
		for _, o := range opinions {
			h.Choices = append(h.Choices, o.Choice)
		}
		if h.Suggestion = opinions[0].Action; view.Step == yixing.Playing {
			h.Prospect = opinions[0].Prospect
		}
	}
	return h
}

func judge(view *yixing.View, legal []yixing.Action, chosen yixing.Action, budget game.Budget, rng *rand.Rand) any {
	if view.Step == yixing.LastTileOffered || isShort(view) {
		return nil
	}
	opinions, a := weigh(view, legal, reviewSearches, budget, rng)
	best := opinions[0]
	own := opinions[slices.IndexFunc(opinions, func(o opinion) bool { return o.Action == chosen.String() })]
	gaps := make([]float64, len(best.points))
	for i := range gaps {
		gaps[i] = best.points[i] - own.points[i]
	}
	_, noise := meanAndError(gaps)
	review := yixing.Critique{
		Chosen: own.Choice, Best: best.Choice, Cost: hundredths(best.Value - own.Value),
		Doubt: hundredths(max(noiseMargins*noise, smallestCost, (best.Value+float64(a.stake[0]))*modelDoubtPct/100)),
		Hand:  tileNames(view.Hand()), TilesLeft: view.TilesLeft,
	}
	if review.Cost > 0 {
		review.Pattern = a.patternKept(own.after, best.after)
		review.Reason = reasonFor(&review)
	}
	if review.Reason == "reshape" {
		review.Doubt *= reshapeDoubt
	}
	if review.Mistake = review.Reason != "" && review.Cost > review.Doubt; view.Step != yixing.Playing {
		review.Offered = view.Last.Tile.String()
	}
	return review
}

func tileNames(hand *mahjong.Hand) (names []string) {
	for _, t := range hand.Tiles() {
		names = append(names, t.String())
	}
	return names
}

// meanAndError is a sample's mean, and that mean's standard error.
func meanAndError(sample []float64) (mean, standardError float64) {
	n, squares := float64(len(sample)), 0.0
	for _, x := range sample {
		mean += x / n
	}
	for _, x := range sample {
		squares += float64((x - mean) * (x - mean))
	}
	return mean, math.Sqrt(squares / max(1, n-1) / n)
}

func hundredths(x float64) float64 { return math.Round(100*x) / 100 }
