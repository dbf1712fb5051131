package training

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/bot"
	"github.com/parlor/parlor/mahjong"
)

// Themes lists every kind of puzzle.
var Themes = []yixing.Theme{
	yixing.ThemeWidest, yixing.ThemeCall, yixing.ThemeMinimum, yixing.ThemePattern, yixing.ThemeDefence, yixing.ThemeWaits, yixing.ThemeFlowers,
}

// Grades is the hardest grade.
const Grades = 3

// CheckTheme refuses one that is not among Themes.
func CheckTheme(theme yixing.Theme) error {
	if !slices.Contains(Themes, theme) {
		return fmt.Errorf("a theme is one of %v, not %.40q", Themes, theme)
	}
	return nil
}

// answerPuzzleRequest gives nil if a search finds no puzzle.
func answerPuzzleRequest(request yixing.PuzzleRequest, budget game.Budget) (any, error) {
	if request.ID != "" {
		return open(request, budget)
	}
	house, err := yixing.NewHouse(request.Options)
	if err := cmp.Or(err, CheckTheme(request.Theme)); err != nil {
		return nil, err
	}
	return Find(house, request.Theme, request.Grade, game.SeedOf(request.Seed), budget), nil
}

// question is a seat's view, and its legal actions.
type question struct {
	view  *yixing.View
	legal []yixing.Action
}

var errNotOfTheme = errors.New("this position has no question of that theme")

// shuffles is how many relabellings are tried before a puzzle is left as it is.
const shuffles = 3

func open(request yixing.PuzzleRequest, budget game.Budget) (*yixing.Puzzle, error) {
	named, position, _ := strings.Cut(request.ID, "-")
	theme := yixing.Theme(strings.ToLower(named))
	if err := CheckTheme(theme); err != nil {
		return nil, err
	}
	view, legal, err := yixing.ReadPosition(position)
	if err != nil {
		return nil, err
	}
	puzzle := question{view, legal}.pose(theme, budget)
	if puzzle == nil {
		return nil, errNotOfTheme
	}
	rng := game.SeedOf(request.Seed).Rand()
	for try := 0; request.Shuffled && try < shuffles && puzzle.Critiques != nil; try++ {
		position, same := view.Relabelled(rng)
		var other question
		if other.view, other.legal, err = yixing.ReadPosition(position); err != nil {
			return nil, err
		}
		twin := other.pose(theme, budget)
		if !slices.ContainsFunc(legal, func(a yixing.Action) bool {
			return slices.Contains(puzzle.Best, a.String()) != slices.Contains(twin.Best, same(a).String())
		}) {
			return twin, nil
		}
	}
	return puzzle, nil
}

// pose makes a puzzle of a question, or is nil if the theme cannot be asked of it. It depends on nothing else, so an id is all that need be kept.
func (q question) pose(theme yixing.Theme, budget game.Budget) *yixing.Puzzle {
	p := &yixing.Puzzle{ID: string(theme) + "-" + q.view.Position(), Theme: theme, View: boardOf(q.view), Options: map[string]any{}}
	// The standard rules have none.
	_ = json.Unmarshal([]byte(q.view.House.Departures), &p.Options)
	switch theme {
	case yixing.ThemeWaits:
		return q.askWaits(p)
	case yixing.ThemeFlowers:
		return q.askFlowers(p)
	}
	// This is a review's own search, so the two always agree.
	review := bot.Weigh(q.view, q.legal, bot.ReviewSearches, budget, game.Seed{}.Rand())
	p.Legal = yixing.Spell(q.legal)
	for _, action := range p.Legal {
		critique := review.Of(action)
		if p.Critiques = append(p.Critiques, critique); critique.Cost <= critique.Doubt {
			p.Best = append(p.Best, action)
		}
	}
	p.Grade = q.gradeMove(p.Best)
	return p
}

// gradeMove goes by how often the easy and the normal bot, which err as people do, miss the answer.
func (q question) gradeMove(best []string) int {
	const tries = 20
	misses, rng := 0, game.Seed{}.Rand()
	for _, solver := range []bot.Strategy{bot.Named("easy"), bot.Named("normal")} {
		for range tries / 2 {
			if !slices.Contains(best, solver.Choose(q.view, q.legal, game.Budget{}, rng).String()) {
				misses++
			}
		}
	}
	return gradeOf(misses, tries*15/100, tries*45/100)
}

// gradeOf is 1, and one more for each bound that a figure passes.
func gradeOf(figure, easy, middling int) int {
	switch {
	case figure <= easy:
		return 1
	case figure <= middling:
		return 2
	}
	return Grades
}

// askWaits shows the hand after the discard that leaves it ready with the most kinds of wait.
func (q question) askWaits(p *yixing.Puzzle) *yixing.Puzzle {
	var chosen yixing.Action
	v, unseen := q.view, q.view.Unseen()
	own := &v.Places[v.Seat]
	for _, action := range q.legal {
		if hand := *v.Hand(); action.Verb == yixing.DoDiscard {
			if hand[action.Tile]--; v.House.ShantenBeside(&hand, own.Sets()) != 0 {
				continue
			}
			if waits := v.House.Prospect(hand, own.Sets(), v.Wind(v.Seat), own.Flowers.Len(), &unseen, 0).Waits; len(waits) > len(p.Waits) {
				chosen, p.Waits = action, waits
			}
		}
	}
	if p.Waits == nil || q.legal[0].Verb == yixing.DoWin {
		return nil
	}
	rules, state, after := yixing.Rules{House: v.House}, v.Sample(game.Seed{}.Rand()), new(yixing.View)
	rules.Apply(&state, rules.Decide(&state, v.Seat, chosen, nil)[0])
	rules.View(&state, game.Viewer{Seat: v.Seat}, after)
	// Ten concealed tiles are as hard to read as one more wait.
	p.View, p.Grade = boardOf(after), gradeOf(len(p.Waits)+after.Hand().Size()/10, 2, 3)
	for t := range mahjong.Tile(mahjong.Kinds) {
		p.Legal = append(p.Legal, "wait "+t.String())
	}
	for _, wait := range p.Waits {
		p.Best = append(p.Best, "wait "+wait.Tile)
	}
	return p
}

// countsOffered is how many numbers a puzzle of flowers offers.
const countsOffered = 8

// askFlowers offers a run of numbers, in which the answer has no usual place.
func (q question) askFlowers(p *yixing.Puzzle) *yixing.Puzzle {
	if q.legal[0].Verb != yixing.DoWin {
		return nil
	}
	p.Bill = new(q.view.WinBill())
	least := max(0, p.Bill.Flowers-q.view.TilesLeft%countsOffered)
	for count := range countsOffered {
		p.Legal = append(p.Legal, fmt.Sprint("flowers ", least+count))
	}
	p.Best, p.Grade = []string{fmt.Sprint("flowers ", p.Bill.Flowers)}, gradeOf(len(p.Bill.Lines), 2, 3)
	return p
}
