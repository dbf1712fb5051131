package yixing

import (
	"errors"
	"maps"
	"testing"

	"github.com/parlor/parlor/game"
)

func TestAHouseSetsItsValues(t *testing.T) {
	const (
		stacked = `{"hand":"111333555888m11z","win":"1z"}`
		streak  = `{"streak":9}`
	)
	for _, test := range []struct {
		options string
		changes []string
		want    string
	}{
		{`"concealed_flowers":50`, nil, `{"flowers":50}`},
		{`"concealed_flowers":0`, nil, `{"wins":false,"reason":"minimum","lines":[]}`},
		{`"concealed_flowers":0,"win_flower":true,"min_discard":0`, nil, `{"flowers":1}`},
		{`"all_pungs_flowers":18`, []string{stacked}, `{"flowers":26}`},
		{`"half_flush_flowers":0`, []string{stacked}, `{"flowers":9}`},
		{`"full_flush_flowers":24`, []string{`{"hand":"11123456789999m","win":"1m"}`}, `{"flowers":27}`},
		{`"all_honours_flowers":39`, []string{`{"hand":"11223344556677z","win":"1z"}`}, `{"flowers":51}`},
		{`"seven_pairs_flowers":30`, []string{`{"hand":"112233m556677p11z","win":"1z"}`}, `{"flowers":33}`},
		{`"pattern_discount":0`, []string{stacked}, `{"flowers":16}`},
		{`"pattern_discount":3`, []string{stacked}, `{"flowers":10}`},
		// No pattern loses more than it has, so a second one never makes a hand poorer.
		{`"pattern_discount":5`, []string{stacked}, `{"flowers":7}`},
		{
			`"pattern_discount":50,"concealed_flowers":50,"all_pungs_flowers":50,"half_flush_flowers":50`,
			[]string{stacked}, `{"flowers":50}`,
		},
		{`"pattern_discount":0,"concealed_flowers":50,"all_pungs_flowers":50,"half_flush_flowers":50`, []string{stacked}, `{"flowers":150}`},
		{`"streak_cap":6`, []string{selfDrawn, streak}, `{"payments":[-24,32,-4,-4]}`},
		{`"streak_cap":1`, []string{selfDrawn, streak}, `{"payments":[-4,12,-4,-4],"multipliers":[]}`},
		{`"max_points":10`, []string{selfDrawn, streak}, `{"payments":[-10,18,-4,-4],"cap":10}`},
		{`"max_points":3`, []string{selfDrawn}, `{"payments":[-3,9,-3,-3],"flowers":4}`},
		{`"max_points":20`, []string{robbed}, `{"payments":[0,20,-20,0]}`},
	} {
		checkReport(t, test.want, append(append([]string{plainCase}, test.changes...), `{"options":{`+test.options+`}}`)...)
	}
}

func TestATablePaysNoMoreThanItsCap(t *testing.T) {
	r := arrange(t, game.Options{"max_points": 3}, "3m"+spare, "", waits36m).pass(1).play("1 win").pays(-3, 3, 0, 0)
	r.equal("the cap", r.board(0).Result.Win.Cap, 3)
	r = arrange(t, game.Options{"max_points": 4}, "3m"+spare, "", waits36m).pass(1).play("1 win").pays(-4, 4, 0, 0)
	r.equal("a cap that cuts nothing", r.board(0).Result.Win.Cap, 0)
}

func TestAHouseWithoutChows(t *testing.T) {
	noChow := game.Options{"chow": false}
	arrange(t, noChow, "3m"+spare, "", "3345m159p159s123z").pass(1).offers(1, "pung 3m, pass").refuses("1 chow 345m", "without chows")
	answer, err := calculate([]byte(`{"hand":"456m123p456s8p (123m)","options":{"chow":false}}`))
	if err != nil {
		t.Fatal(err)
	}
	if problem := answer.(*Calculation).Problem; problem == nil || problem.Cause != CauseNoChow {
		t.Errorf("the calculator found %v", problem)
	}
}

func TestRulesThatNoHandCouldWinAreRefused(t *testing.T) {
	hopeless := game.Options{"min_discard": 20, "min_self_drawn": 20, "min_lone_discard": 20, "min_lone_self_drawn": 20}
	if _, err := NewHouse(hopeless); err != nil {
		t.Fatalf("the highest minimums were refused at the usual values: %v", err)
	}
	for _, option := range Options() {
		if option.Group == "patterns" {
			hopeless[option.Name] = 0
		}
	}
	const reason = "no hand could win: the richest counts 12 flowers before kongs and flower tiles, and needs 20; " +
		"raise a pattern's flowers or lower a minimum"
	_, err := NewHouse(hopeless)
	if refusal, ok := errors.AsType[*game.Refusal](err); !ok || refusal.Code != game.BadOption || refusal.Message != reason {
		t.Errorf("got %v", err)
	}
	for _, test := range []struct {
		change game.Options
		wins   bool
	}{
		{game.Options{"min_discard": 12}, true},
		{game.Options{"min_discard": 13}, false},
		{game.Options{"min_lone_self_drawn": 8}, true},
		{game.Options{"min_lone_self_drawn": 9}, false},
		{game.Options{"min_lone_self_drawn": 12, "lone_tile": "one_wait"}, true},
		{game.Options{"half_flush_flowers": 8}, true},
		{game.Options{"full_flush_flowers": 19}, false},
		{game.Options{"full_flush_flowers": 20}, true},
		{game.Options{"seven_pairs_flowers": 20}, true},
		{game.Options{"seven_pairs_flowers": 20, "seven_pairs": false}, false},
		{game.Options{"thirteen_unrelated": true, "thirteen_unrelated_flowers": 20}, true},
	} {
		options := maps.Clone(hopeless)
		maps.Copy(options, test.change)
		if _, err := NewHouse(options); (err == nil) != test.wins {
			t.Errorf("%v gave %v", test.change, err)
		}
	}
}

func TestAReadyHandAloneSeesItsWaits(t *testing.T) {
	shown := game.Options{"show_waits": true}
	wait := func(tile string, unseen int) Wait {
		return Wait{Wanted: Wanted{tile, unseen}, Wins: "discard", Flowers: 4, SelfDrawnFlowers: 4}
	}
	r := arrange(t, shown, "8m7z"+spare, "", waits36m)
	r.equal("before its turn", r.board(1).Waits, []Wait{wait("3m", 4), wait("6m", 4)})
	r.equal("the others'", []any{r.board(0).Waits, r.board(2).Waits, r.board(game.Spectator).Waits}, []any{nil, nil, nil})
	r.pass(1).equal("at its discard", r.board(1).WaitsAfter, map[string][]Wait{"7z": {wait("3m", 4), wait("6m", 4)}})
	r.equal("without the rule", arrange(t, nil, spare, "", waits36m).board(1).Waits, nil)

	passed := arrange(t, shown, "8m3m"+spare, "", waits36m).pass(1).board(1).WaitsAfter["3m"][0]
	r.equal("a win that the discard would pass", []any{passed.Tile, passed.Passed, passed.Wins}, []any{"3m", true, "self_drawn"})
}
