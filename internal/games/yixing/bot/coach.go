package bot

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
)

// Coach shows the master's expected values.
var Coach = game.Coach[yixing.Action, yixing.View]{Hint: hint, Judge: judge}

// hintSearches is how many searches, each with its own sample, a hint averages.
const hintSearches = 2

// opinion is one action's value in each search.
type opinion struct {
	yixing.Choice
	points []float64
	after  position
}

// Weigh values every legal action, by the mean of some searches.
func Weigh(view *yixing.View, legal []yixing.Action, searches int, budget game.Budget, rng *rand.Rand) Review {
	var a *appraisal
	appraise := learned().appraiser(view, 1, rng)
	opinions := make([]opinion, len(legal))
	for search := 0; search < searches && (search == 0 || !budget.Spent()); search++ {
		a = appraise()
		for i, action := range legal {
			v := a.of(action)
			if search == 0 {
				opinions[i].Choice, opinions[i].after = a.describe(v, a.riskOf(v)), v.after
			}
			opinions[i].points = append(opinions[i].points, float64(v.points))
		}
	}
	for i := range opinions {
		mean, _ := meanAndError(opinions[i].points)
		opinions[i].Value = hundredths(mean)
	}
	slices.SortStableFunc(opinions, func(x, y opinion) int { return cmp.Compare(y.Value, x.Value) })
	return Review{opinions, a}
}

func (a *appraisal) describe(v valued, r risk) yixing.Choice {
	choice := yixing.Choice{Action: v.action.String(), Prospect: prospect(a.view, v.after)}
	switch v.action.Verb {
	case yixing.DoChow, yixing.DoPung:
		choice.Then = v.then.String()
		fallthrough
	case yixing.DoDiscard:
		choice.Discarded = new(int(a.view.Discarded[v.then]))
	case yixing.DoKong:
		if v.after.declared == a.thumb.now.declared { // an added kong can be robbed
			r.chance += a.riskOfDiscard(v.action.Tile).chance
		}
	}
	choice.Danger = math.Round(float64(r.chance)*1000) / 1000
	return choice
}

func prospect(view *yixing.View, p position) yixing.Prospect {
	unseen := view.Unseen()
	return view.House.Prospect(p.hand, p.declaredSets(), view.Wind(view.Seat), ownFlowers(view), &unseen, view.PassedWins)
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
		review := Weigh(view, legal, hintSearches, budget, rng)
		opinions := review.opinions
		for _, o := range opinions {
			h.Choices = append(h.Choices, o.Choice)
		}
		if h.Suggestion, h.Plan = opinions[0].Action, review.plan(); view.Step == yixing.Playing {
			h.Prospect = opinions[0].Prospect
		}
	}
	return h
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
