package yixing_test

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/game/gametest"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/bot"
	"github.com/parlor/parlor/mahjong"
)

var tables = []gametest.Table{
	{Name: "standard", Golden: true, Seats: yixing.Seats, Options: game.Options{"hands": 3}},
	{Name: "rulebook", Golden: true, Seats: yixing.Seats, Options: game.Options{"preset": "rulebook", "hands": 3}},
	{Name: "mixed", Golden: true, Seats: yixing.Seats, Options: game.Options{
		"hands": 3, "lone_tile": "one_wait", "thirteen_unrelated": true, "four_as_two_pairs": true, "win_flower": true,
		"min_discard": 5, "dealt_flowers": "first_turn", "chow_ban": "both_ends", "last_tile": "optional",
	}},
	{Name: "family", Seats: yixing.Seats, Options: game.Options{
		"hands": 3, "concealed_flowers": 2, "full_flush_flowers": 16, "pattern_discount": 3, "streak_cap": 2, "max_points": 5,
		"show_waits": true, "dealt_flowers": "first_turn",
	}},
}

func TestConformance(t *testing.T) {
	gametest.Suite[yixing.State, yixing.Action, yixing.Event, yixing.View]{
		Definition: bot.Definition(),
		ValueState: true,
		Tables:     tables,
		Matches:    4,
		Field:      bot.Greedy{},
		Actions:    everyAction(),
		Conserved:  yixing.Conserved,
		Twin:       yixing.Twin,
	}.Run(t)
}

func everyAction() []yixing.Action {
	actions := []yixing.Action{{Verb: yixing.DoWin}, {Verb: yixing.DoPass}, {Verb: yixing.DoDraw}, {Verb: yixing.DoDecline}}
	for tile := range mahjong.Tile(mahjong.Kinds) {
		for _, verb := range []yixing.Verb{yixing.DoDiscard, yixing.DoPung, yixing.DoKong, yixing.DoChow} {
			actions = append(actions, yixing.Action{Verb: verb, Tile: tile})
		}
	}
	return actions
}

func TestSamplesAgreeWithTheViewAndPlayOn(t *testing.T) {
	rng := game.SeedOf(0).Rand()
	for _, table := range tables {
		rules, _, err := yixing.Definition.Open(table.Seats, table.Options)
		if err != nil {
			t.Fatal(err)
		}
		for n := range effort.Of(uint64(10)) {
			live, rollout := game.Drive(rules), game.Drive(rules)
			for live.Deal(game.SeedOf(n)); rules.Waiting(&live.State) != 0; {
				viewer := game.Viewer{Seat: rules.Waiting(&live.State).First()}
				var view, again yixing.View
				rules.View(&live.State, viewer, &view)
				rollout.State = view.Sample(rng)
				rules.View(&rollout.State, viewer, &again)
				if again != view || !slices.Equal(rules.Legal(&rollout.State, viewer.Seat, nil), rules.Legal(&live.State, viewer.Seat, nil)) {
					t.Fatalf("a sample of\n%+v\nlooks like\n%+v", view, again)
				}
				for _, err := range []error{
					rollout.Finish(make([]game.Strategy[yixing.Action, yixing.View], yixing.Seats), rng),
					yixing.Conserved(&rollout.State),
					live.Act(viewer.Seat, live.Ask(viewer.Seat, bot.Greedy{}, rng)),
				} {
					if err != nil {
						t.Fatal(err)
					}
				}
			}
		}
	}
}
