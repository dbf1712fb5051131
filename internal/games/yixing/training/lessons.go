package training

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/bot"
	"github.com/parlor/parlor/mahjong"
)

// lesson is an arranged hand under the standard rules. The learner deals, and the rivals discard whatever they draw.
type lesson struct {
	// draws is the wall's front, in order, and replacement its last tile.
	hand, draws, replacement string
	// opening is played for the learner, and taught by the learner. The page has words for each of those.
	opening, taught []string
}

var lessons = map[string]lesson{
	"first": {
		hand: "128m459p2399s477z", draws: "4s 1z 7z 2z 1p 3m 3z 9m 1z 1f 2z 6p", replacement: "6z",
		taught: []string{"discard 4z", "pung 7z", "discard 9p", "chow 123m", "discard 8m", "discard 6z", "win"},
	},
	"yixing": {
		hand: "2399m4566p88s123z", draws: "4z 6p 8s 5z 6z 1m 7z 1s 3p 5z 2s 6z 3f", replacement: "9m",
		opening: []string{"discard 4z", "pung 6p", "discard 1z", "pung 8s", "discard 2z", "chow 123m", "discard 3z"},
		taught:  []string{"chow 345p", "discard 9m", "win"},
	},
}

// wall gives the rivals tiles from all over the rest, and leaves the other flowers where nobody reaches them.
func (l lesson) wall() (wall []mahjong.Tile) {
	rest := yixing.AllTiles()
	take := func(text string) []mahjong.Tile {
		// A test plays every lesson.
		tiles, _ := mahjong.Parse(text)
		for _, t := range tiles {
			at := slices.Index(rest, t)
			rest = slices.Delete(rest, at, at+1)
		}
		return tiles
	}
	own, draws, replacement := take(l.hand), take(l.draws), take(l.replacement)
	plain := rest[:slices.IndexFunc(rest, mahjong.Tile.IsFlower)]
	game.Shuffle(game.Seed{}.Dice(0), plain)
	rivals := (yixing.Seats - 1) * len(own)
	return slices.Concat(own, rest[:rivals], draws, rest[rivals:], replacement)
}

// obliging is a rival that claims nothing, and keeps nothing that it draws.
type obliging struct{}

func (obliging) Choose(view *yixing.View, _ []yixing.Action, _ game.Budget, _ *rand.Rand) yixing.Action {
	if view.Step == yixing.Playing {
		return yixing.Action{Verb: yixing.DoDiscard, Tile: view.Hands[view.Seat].Drawn}
	}
	return yixing.Action{Verb: yixing.DoPass}
}

// arrangeLesson plays a lesson's opening, whose moves are not among a practice's.
func arrangeLesson(p yixing.Practice) (*hand, error) {
	l, found := lessons[p.Lesson]
	if !found {
		return nil, fmt.Errorf("there is no lesson %.40q", p.Lesson)
	}
	house, _ := yixing.NewHouse(nil)
	h, err := deal(house, 0, 0, l.wall())
	if err != nil {
		return nil, err
	}
	h.rivals = [yixing.Seats]bot.Strategy{nil, obliging{}, obliging{}, obliging{}}
	for i := 0; err == nil && i < len(l.opening); i++ {
		h.playRivals(game.Budget{})
		err = h.play(yixing.Move{Action: l.opening[i]})
	}
	h.moves, h.taught = nil, l.taught
	return h, err
}
