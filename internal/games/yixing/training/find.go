package training

import (
	"fmt"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/bot"
	"github.com/parlor/parlor/mahjong"
)

// One call of Find plays so many hands, and makes so many searches, at most.
const (
	mostHands    = 40
	mostSearches = 48
)

// An answer is clear of the noise if each right action costs less than a part of its doubt, and each wrong one more than a multiple.
const (
	clearlyRight = 0.6
	clearlyWrong = 1.15
	mostRight    = 3
)

// Find looks for a puzzle in hands that normal bots play. It settles for the nearest grade, and gives nil if it finds none.
// The same seed finds the same puzzle on every machine.
func Find(house yixing.House, theme yixing.Theme, grade int, seed game.Seed, budget game.Budget) (found *yixing.Puzzle) {
	d, rng, player := drive(house), seed.Rand(), bot.Named("normal")
	s := seeker{theme: theme, wantsPass: rng.IntN(2) == 0, budget: budget}
	off := func(p *yixing.Puzzle) int { return max(p.Grade-grade, grade-p.Grade) * min(grade, 1) }
	for hand := uint64(0); hand < mostHands && s.searches < mostSearches && !budget.Spent(); hand++ {
		d.Restart()
		d.Deal(seed.Derive("hand", hand))
		var likely []question
		for waiting := d.Rules.Waiting(&d.State); waiting != 0; waiting = d.Rules.Waiting(&d.State) {
			seat := waiting.First()
			q := question{yixing.ViewOf(d, seat), d.Rules.Legal(&d.State, seat, nil)}
			action := player.Choose(q.view, q.legal, game.Budget{}, rng)
			if len(q.legal) > 1 && bot.Judged(q.view) && s.isLikely(q, action) {
				likely = append(likely, q)
			}
			// A bot's choice is legal.
			_ = d.Act(seat, action)
		}
		rng.Shuffle(len(likely), func(i, j int) { likely[i], likely[j] = likely[j], likely[i] })
		for i := 0; i < len(likely) && s.searches < mostSearches; i++ {
			if p := s.try(likely[i]); p != nil && (found == nil || off(p) < off(found)) {
				if found = p; off(p) == 0 {
					return found
				}
			}
		}
	}
	return found
}

// seeker sifts questions for one theme, with the cheap tests first.
type seeker struct {
	theme yixing.Theme
	// wantsPass keeps passing from being the usual answer, or the rare one.
	wantsPass bool
	budget    game.Budget
	searches  int
}

// isLikely goes by what the normal bot did, and by counting.
func (s *seeker) isLikely(q question, played yixing.Action) bool {
	v, wins := q.view, q.legal[0].Verb == yixing.DoWin
	switch {
	case wins || s.theme == yixing.ThemeFlowers:
		return wins && s.theme == yixing.ThemeFlowers
	case s.theme == yixing.ThemeCall:
		return v.Step == yixing.Claiming && s.wantsPass == (played.Verb == yixing.DoPass)
	case v.Step != yixing.Playing:
		return s.theme == yixing.ThemeMinimum && mahjong.Shanten(v.Hand()) <= 1 && v.Places[v.Seat].Flowers.Len() < v.House.MinDiscard
	}
	shanten := mahjong.Shanten(v.Hand())
	if s.theme == yixing.ThemeWaits {
		return shanten == 0
	}
	if s.theme == yixing.ThemeMinimum {
		return shanten == 0 && len(v.Places[v.Seat].Sets()) > 0 && v.Places[v.Seat].Flowers.Len() < v.House.MinDiscard
	}
	isWidest := q.isWidest(played)
	switch s.theme {
	case yixing.ThemeWidest:
		return isWidest && shanten <= 2 && len(q.legal) > 5
	case yixing.ThemePattern:
		return !isWidest && q.looksForPattern()
	}
	return !isWidest && len(v.Discards()) >= lateDiscards
}

// lateDiscards is where a hand's danger begins.
const lateDiscards = 36

// isWidest reports whether a discard is as good as any for sets and a pair.
func (q question) isWidest(action yixing.Action) bool {
	unseen, own, best := q.view.Unseen(), -1<<30, -1<<30
	for _, discard := range mahjong.Discards(q.view.Hand(), nil) {
		width := -1000 * discard.Shanten
		for t := range discard.Improving.All() {
			width += int(unseen[t])
		}
		if best = max(best, width); action == (yixing.Action{Verb: yixing.DoDiscard, Tile: discard.Tile}) {
			own = width
		}
	}
	return own == best
}

// looksForPattern reports whether a hand has many pairs, or few tiles outside one suit and the honours.
func (q question) looksForPattern() bool {
	var suits [mahjong.Honours + 1]int
	pairs := len(q.view.Places[q.view.Seat].Sets())
	for t, count := range q.view.Hand() {
		if suits[mahjong.Tile(t).Suit()] += int(count); count >= 2 {
			pairs++
		}
	}
	return pairs >= 4 || suits[0]+suits[1]+suits[2]-max(suits[0], suits[1], suits[2]) <= 4
}

// try is nil unless a question makes a clear puzzle of the theme.
func (s *seeker) try(q question) *yixing.Puzzle {
	// As its link will give it.
	view, legal, err := yixing.ReadPosition(q.view.Position())
	if q = (question{view, legal}); err != nil {
		return nil
	}
	if s.theme == yixing.ThemeWaits || s.theme == yixing.ThemeFlowers {
		return q.pose(s.theme, s.budget)
	}
	s.searches++
	glance := bot.Weigh(q.view, q.legal, 1, s.budget, game.SeedOf(1).Rand())
	var critiques []yixing.Critique
	for _, action := range yixing.Spell(q.legal) {
		critiques = append(critiques, glance.Of(action))
	}
	widest := glance.Widest()
	if !s.fits(critiques, widest) {
		return nil
	}
	s.searches += bot.ReviewSearches
	if p := q.pose(s.theme, s.budget); s.fits(p.Critiques, widest) {
		return p
	}
	return nil
}

// fits reports whether every action is clearly right or clearly wrong, and for the theme's reason.
func (s *seeker) fits(critiques []yixing.Critique, widest []string) bool {
	var right []string
	for _, c := range critiques {
		switch {
		case c.Cost <= clearlyRight*c.Doubt:
			right = append(right, c.Chosen.Action)
		case !c.Mistake || c.Cost < clearlyWrong*c.Doubt:
			return false
		}
	}
	if len(right) > min(mostRight, len(critiques)/2) {
		return false
	}
	tempts := func(c yixing.Critique) bool { return slices.Contains(widest, c.Chosen.Action) }
	switch s.theme {
	case yixing.ThemeCall:
		return s.wantsPass == slices.Contains(right, yixing.Action{}.String())
	case yixing.ThemeWidest:
		return !slices.ContainsFunc(critiques, func(c yixing.Critique) bool { return tempts(c) == c.Mistake })
	}
	// What counting alone would pick must be wrong, for the theme's own reason.
	return slices.ContainsFunc(critiques, func(c yixing.Critique) bool {
		// A richer wait counts toward the same theme in a review, but is no question of the minimum.
		return tempts(c) && c.Mistake && c.Theme == s.theme && c.Reason != "flowers"
	})
}

// mostFinds is how many calls of Find may come up empty before the house rules are taken to allow no such puzzle.
const mostFinds = 20

// Nth is one of a seed's puzzles.
func Nth(house yixing.House, theme yixing.Theme, grade int, seed game.Seed, n int) (*yixing.Puzzle, error) {
	for try := range uint64(mostFinds) {
		if p := Find(house, theme, grade, seed.Derive("puzzle", uint64(n)).Derive("try", try), game.Budget{}); p != nil && (grade == 0 || p.Grade == grade) {
			return p, nil
		}
	}
	return nil, fmt.Errorf("play under these house rules gives no puzzle of the theme %s and that grade", theme)
}
