package bot

import (
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

func mustHand(t *testing.T, text string) mahjong.Hand {
	t.Helper()
	hand, err := mahjong.ParseHand(text)
	if err != nil {
		t.Fatal(err)
	}
	return hand
}

// scene is a prompt to South, who has declared nothing.
type scene struct {
	options game.Options
	hand    string
	flowers int
	// late leaves 24 tiles in the wall rather than 60.
	late bool
	// offered is East's discard, and legal the answers to it. Without them, South is due to discard.
	offered, legal string
}

func (s scene) choice(t *testing.T, bot Strategy) string {
	t.Helper()
	view, legal := s.prompt(t)
	return bot.Choose(view, legal, game.Budget{}, game.SeedOf(1).Rand()).String()
}

func (s scene) prompt(t *testing.T) (*yixing.View, []yixing.Action) {
	t.Helper()
	house, err := yixing.NewHouse(s.options)
	if err != nil {
		t.Fatal(err)
	}
	view := yixing.View{House: house, Seat: 1}
	view.Step, view.TilesLeft = yixing.Playing, 60
	if s.late {
		view.TilesLeft = 24
	}
	view.Hands[1].Tiles = mustHand(t, s.hand)
	view.Places[1].Flowers = 1<<s.flowers - 1
	view.Places[2].Flowers = ^view.Places[1].Flowers // none is left to hope for
	var legal []yixing.Action
	for text := range strings.FieldsFuncSeq(s.legal, func(r rune) bool { return r == ',' }) {
		var action yixing.Action
		if err := action.UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
		legal = append(legal, action)
	}
	if s.offered == "" {
		for _, tile := range slices.Compact(view.Hand().Tiles()) {
			legal = append(legal, yixing.Action{Verb: yixing.DoDiscard, Tile: tile})
		}
	} else {
		view.Step = yixing.Claiming
		if err := view.Last.Tile.UnmarshalText([]byte(s.offered)); err != nil {
			t.Fatal(err)
		}
	}
	return &view, legal
}

func TestEveryLevelTakesAWinThatItCannotHopeToBetter(t *testing.T) {
	for _, player := range Bots[1:] {
		s := scene{hand: "123456m46p777s11z", flowers: 2, late: true, offered: "5p", legal: "win, pass"}
		if got := s.choice(t, player.Strategy); got != "win" {
			t.Errorf("%s chose %s", player.Name, got)
		}
	}
}

func TestHardChoices(t *testing.T) {
	const oneAway = "23m456p2378s99s15z"
	strict := game.Options{"min_discard": 8, "min_self_drawn": 8}
	for name, test := range map[string]struct {
		scene
		want string
	}{
		"no claim into a hand under the minimum": {scene{hand: oneAway, offered: "1m", legal: "chow 123m, pass"}, "pass"},
		"the same claim with flowers enough":     {scene{hand: oneAway, flowers: 6, late: true, offered: "1m", legal: "chow 123m, pass"}, "chow 123m"},
		"not under a house with higher minimums": {scene{options: strict, hand: oneAway, flowers: 6, late: true, offered: "1m", legal: "chow 123m, pass"}, "pass"},
		"a pung towards a half flush":            {scene{hand: "1235688m11277z9p", offered: "7z", legal: "pung 7z, pass"}, "pung 7z"},
		"a concealed kong of honours":            {scene{hand: "123m456p2399s7777z", legal: "kong 7z"}, "kong 7z"},
		"the wider wait":                         {scene{hand: "123m456p346789s11z"}, "discard 6s"},
		"no cheap win early on a very wide wait": {scene{hand: "23456m123456p11s", offered: "1m", legal: "win, pass"}, "pass"},
		"seven pairs where they count":           {scene{hand: "1199m2288p333s566z"}, "discard 3s"},
		"thirteen unrelated where it counts": {
			scene{options: game.Options{"thirteen_unrelated": true}, hand: "147m258p399s12345z"}, "discard 9s",
		},
	} {
		if got := test.choice(t, hard{balanced}); got != test.want {
			t.Errorf("%s: chose %s, want %s", name, got, test.want)
		}
	}
}

type tally struct{ points, sets, dealIns int }

// against plays seeded hands with a bot in one seat and Greedy in the others. An illegal choice fails the test.
func against(t *testing.T, options game.Options, bot Strategy, hands int) (sum tally) {
	t.Helper()
	rules, _, err := yixing.Definition.Open(yixing.Seats, options)
	if err != nil {
		t.Fatal(err)
	}
	driver, rng := game.Drive(rules), game.SeedOf(0).Rand()
	for n := range hands {
		driver.Restart()
		driver.Deal(game.SeedOf(uint64(n)))
		if err := driver.Finish([]Strategy{bot, Greedy{}, Greedy{}, Greedy{}}, rng); err != nil {
			t.Fatal(err)
		}
		outcome := &driver.State.Outcome
		sum.points += outcome.Payments[0]
		sum.sets += len(driver.State.Places[0].Sets())
		if outcome.Payments[0] < 0 && outcome.Win.From == 0 {
			sum.dealIns++
		}
	}
	return sum
}

func TestPersonalitiesDiffer(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	play := func(p personality) tally { return against(t, nil, thinker{normal, p}, 600) }
	bold, even, wary := play(aggressive), play(balanced), play(cautious)
	t.Logf("aggressive %+v, balanced %+v, cautious %+v", bold, even, wary)
	if 10*bold.sets < 12*even.sets || 10*even.sets < 12*wary.sets {
		t.Error("each should claim a fifth more than the next")
	}
	if bold.dealIns <= wary.dealIns {
		t.Error("the aggressive bot should deal in more than the cautious one")
	}
}

func TestChoicesAreLegalAndRepeatUnderAnyHouse(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	for _, options := range []game.Options{
		{game.Preset: "rulebook"},
		{game.Preset: "rulebook", "seven_pairs": true, "thirteen_unrelated": true, "lone_tile": "one_wait"},
		{"min_discard": 20, "min_self_drawn": 20, "min_lone_discard": 20, "min_lone_self_drawn": 20},
	} {
		for _, bot := range []Strategy{thinker{easy, aggressive}, thinker{normal, cautious}, hard{balanced}} {
			first, second := against(t, options, bot, 6), against(t, options, bot, 6)
			if first != second {
				t.Errorf("%+v under %v: %+v, then %+v", bot, options, first, second)
			}
		}
	}
}
