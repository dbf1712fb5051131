package bot

import (
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// clearlySafer is the least drop in the chance of dealing in that is a reason.
const clearlySafer = 0.015

var winning = yixing.Action{Verb: yixing.DoWin}.String()

// reasonFor names the number, among those that a player can check, in which the best choice is
// better. It is "" if only the search prefers it. Useful tiles are compared only at one distance from ready.
func reasonFor(c *yixing.Critique) string {
	own, best := c.Chosen.Prospect, c.Best.Prospect
	ownWaits, bestWaits := countWaits(own.Waits), countWaits(best.Waits)
	saved := c.Chosen.Danger - c.Best.Danger
	switch {
	case c.Best.Action == winning:
		return "win"
	case c.Chosen.Action == winning:
		return ""
	case best.Shanten < own.Shanten:
		return "closer"
	case c.Pattern != nil:
		return "pattern"
	case best.Concealed && !own.Concealed:
		return "concealed"
	case own.Unseen > 0 && own.Shanten == 0 && (ownWaits.winning == 0 && (best.Shanten > 0 || bestWaits.winning > 0) ||
		ownWaits.onDiscard == 0 && bestWaits.onDiscard > 0):
		return "minimum"
	case own.Shanten == 0 && bestWaits.flowers > ownWaits.flowers:
		return "flowers"
	case best.Shanten == own.Shanten && best.Unseen > own.Unseen && saved < yixing.FarSafer:
		return "wider"
	case saved >= clearlySafer:
		return "safer"
	}
	return ""
}

// themeOf is what a decision was about, going by why the better choice is better.
func themeOf(c *yixing.Critique) yixing.Theme {
	switch {
	case c.Reason == "minimum" || c.Reason == "flowers":
		return yixing.ThemeMinimum
	case c.Offered != "" || c.Reason == "win":
		return yixing.ThemeCall
	case c.Reason == "pattern":
		return yixing.ThemePattern
	case c.Reason == "safer":
		return yixing.ThemeDefence
	}
	return yixing.ThemeWidest
}

// waitTally counts the unseen tiles that win at all and that win on a discard, and the most flowers.
type waitTally struct{ winning, onDiscard, flowers int }

func countWaits(waits []yixing.Wait) (sum waitTally) {
	for _, w := range waits {
		if w.Wins == "not_yet" || w.Unseen == 0 {
			continue
		}
		sum.winning, sum.flowers = sum.winning+w.Unseen, max(sum.flowers, w.SelfDrawnFlowers)
		if w.Wins == "discard" {
			sum.onDiscard += w.Unseen
		}
	}
	return sum
}

// realPlan is the least part of a hand's worth that a pattern must reach to be given as a reason.
const realPlan = 0.6

// patternKept is the most valuable of the patterns that best really plays for and own is farther from.
func (a *appraisal) patternKept(own, best position) (kept *yixing.PatternRace) {
	if best.hand.Size()%3 != 1 {
		return nil
	}
	least := mul(a.ofHand(best, 0), realPlan)
	for aim := anySets + 1; aim < aims; aim++ {
		if !a.allows(aim, &best) {
			continue
		}
		d := a.distanceTo(aim, &best)
		item, flowers := aim.pattern(&a.house.Values)
		race := yixing.PatternRace{Item: string(item), Best: d.shanten}
		if a.allows(aim, &own) {
			shanten := a.distanceTo(aim, &own).shanten
			race.Chosen = &shanten
		}
		if flowers == 0 || !a.worthTrying(aim, d.shanten, mahjong.Shanten(&best.hand)) || race.Chosen != nil && *race.Chosen <= race.Best {
			continue
		}
		a.levels[0].position = best
		if worth := a.value(0, aim, d)[0]; worth > least {
			kept, least = &race, worth
		}
	}
	return kept
}
