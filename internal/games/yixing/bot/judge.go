package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
)

// ReviewSearches is how many searches a review averages.
const ReviewSearches = 6

// A choice is a mistake only if it costs more than what the searches' disagreement could explain. It must also clear,
// by a smaller margin for noise, both a sum too small to care about and a part of the hand's worth, for what the model leaves out.
const (
	noiseMargins  = 4
	floorMargins  = 2
	smallestCost  = 0.25
	modelDoubtPct = 8
)

// mostLoss keeps the luck of one rich hand out of a learner's progress.
const mostLoss = 2

// Review is the coach's weighing of one question.
type Review struct {
	// opinions has the best first.
	opinions []opinion
	last     *appraisal
}

// Judged reports whether the coach has anything to say of a view's question.
func Judged(view *yixing.View) bool { return view.Step != yixing.LastTileOffered && !isShort(view) }

func judge(view *yixing.View, legal []yixing.Action, chosen yixing.Action, budget game.Budget, rng *rand.Rand) any {
	if !Judged(view) {
		return nil
	}
	critique := Weigh(view, legal, ReviewSearches, budget, rng).Of(chosen.String())
	critique.ID = string(critique.Theme) + "-" + view.Position()
	return critique
}

// Of judges a legal action against the best one that makes it a mistake, or else against the best of all.
func (r Review) Of(action string) yixing.Critique {
	at := slices.IndexFunc(r.opinions, func(o opinion) bool { return o.Action == action })
	first := r.compare(r.opinions[at], r.opinions[0])
	// The very best may differ in nothing that a player can count, where the next best does.
	for better := 1; !first.Mistake && first.Cost > first.Doubt && better < at; better++ {
		if next := r.compare(r.opinions[at], r.opinions[better]); next.Mistake && !r.Of(next.Best.Action).Mistake {
			return next
		}
	}
	return first
}

func (r Review) compare(own, best opinion) yixing.Critique {
	gaps, view := make([]float64, len(best.points)), r.last.view
	for i := range gaps {
		gaps[i] = best.points[i] - own.points[i]
	}
	_, noise := meanAndError(gaps)
	floor := max(smallestCost, (best.Value+float64(r.last.stake[0]))*modelDoubtPct/100)
	c := yixing.Critique{
		Chosen: own.Choice, Best: best.Choice, Cost: hundredths(best.Value - own.Value),
		Doubt: hundredths(max(noiseMargins*noise, floor+float64(floorMargins*noise))),
		Hand:  yixing.Spell(view.Hand().Tiles()), TilesLeft: view.TilesLeft,
	}
	if c.Cost > 0 {
		c.Pattern = r.last.patternKept(own.after, best.after)
		c.Reason = reasonFor(&c)
	}
	if c.Mistake = c.Reason != "" && c.Cost > c.Doubt; view.Step != yixing.Playing {
		c.Offered = view.Last.Tile.String()
	}
	c.Theme, c.Loss = themeOf(&c), min(c.Cost, mostLoss)
	return c
}

// Widest is the actions that counting alone would pick: those that leave the hand nearest to ready, with the most useful tiles.
func (r Review) Widest() (actions []string) {
	widest := slices.MinFunc(r.opinions, byWidth)
	for _, o := range r.opinions {
		if byWidth(o, widest) == 0 {
			actions = append(actions, o.Action)
		}
	}
	return actions
}

func byWidth(a, b opinion) int {
	if nearer := a.Prospect.Shanten - b.Prospect.Shanten; nearer != 0 {
		return nearer
	}
	return b.Prospect.Unseen - a.Prospect.Unseen
}

// plan says what the best action plays for, if counting alone would pick another.
func (r Review) plan() string {
	widest, best := slices.MinFunc(r.opinions, byWidth), r.opinions[0]
	if widest.Action == best.Action || best.Action == winning || widest.Action == winning {
		return ""
	}
	switch c := r.compare(widest, best); c.Reason {
	case "pattern":
		return c.Pattern.Item
	case "concealed", "minimum", "flowers", "safer":
		return c.Reason
	}
	return ""
}
