package yixing

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
)

func ask[Answer any](t *testing.T, tool, question string) *Answer {
	t.Helper()
	answer, err := Definition.Tools[tool]([]byte(question))
	if err != nil {
		t.Fatalf("%s: %v", question, err)
	}
	return answer.(*Answer)
}

// Each row goes through the calculator, and through the sheet both as tiles and as a count.
func TestToolsAgreeWithScoreVectors(t *testing.T) {
	vectors, err := os.ReadFile("testdata/score.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	lines := slices.Collect(strings.Lines(string(vectors)))
	for i, line := range lines[:effort.Of(len(lines))] {
		var row struct {
			Case Case
			Want struct {
				Flowers  int
				Reason   string
				Payments []int
			}
		}
		if err := json.Unmarshal([]byte(line), &row); err != nil {
			t.Fatal(err)
		}
		got, want := ask[Calculation](t, "calculate", line), row.Want
		if want.Reason == "" {
			want.Reason = "wins"
		}
		if got.Verdict != want.Reason || !slices.Equal(got.Payments, want.Payments) ||
			want.Flowers > 0 && max(got.Bill.Flowers, 1) != want.Flowers {
			t.Fatalf("%s got %s", line, asJSON(got))
		}
		hand := onSheet(row.Case, i%Seats)
		checkSettled(t, hand, want.Payments)
		if got.Bill != nil {
			hand.Counted, hand.LoneTile = new(Count(got.Bill.Flowers)), len(hand.Win.Melds) == maxSets
			hand.Win.Hand, hand.Win.Melds, hand.Win.Flowers = "", nil, 0
			checkSettled(t, hand, want.Payments)
		}
	}
}

func onSheet(c Case, dealer int) sheetHand {
	seatOf := func(wind string) *int {
		if wind == "" {
			return nil
		}
		return new(after(dealer, slices.Index(windNames, wind)))
	}
	hand := sheetHand{Options: game.Options{game.Preset: c.Rules}, Dealer: dealer, Streak: int(c.Streak), Winner: seatOf(c.Seat), From: seatOf(c.From)}
	if c.SevenPairs != nil {
		hand.Options["seven_pairs"] = *c.SevenPairs
	}
	c.Rules, c.SevenPairs, c.Seat, c.From, c.Streak = "", nil, "", "", 0
	hand.Win = c
	return hand
}

func checkSettled(t *testing.T, hand sheetHand, byWind []int) {
	t.Helper()
	got := ask[Settlement](t, "settle", asJSON(hand)).Payments
	if len(got) > 0 {
		got = slices.Concat(got[hand.Dealer:], got[:hand.Dealer])
	}
	if !slices.Equal(got, byWind) {
		t.Fatalf("%s pays %v by wind, want %v", asJSON(hand), got, byWind)
	}
}

func TestCalculatorNamesProblems(t *testing.T) {
	const whole, tiles = `"hand":"123456m123p456s88p"`, `"hand":"456m123p456s88p"`
	for fields, want := range map[string]string{
		`"hand":"123x"`:   "unknown_character x",
		`"hand":"1m23"`:   "missing_suit 23",
		`"hand":"万"`:      "missing_rank 万",
		`"hand":"8z"`:     "no_such_tile 8z",
		`"hand":"55555m"`: "too_many_copies 5m",
		`"hand":"55m","melds":[{"kind":"pung","tiles":"5m"}]`: "too_many_copies 5m",
		`"hand":""`:                                         "too_few_tiles ",
		`"hand":"123456789m123456p"`:                        "too_many_tiles ",
		`"hand":"1f","flowers":2`:                           "flowers_differ ",
		whole + `,"win":"9s"`:                               "win_not_held 9s",
		whole + `,"from":"south"`:                           "own_tile ",
		whole + `,"after_kong":true`:                        "no_kong ",
		whole + `,"by":"rob"`:                               "robbed_copy 8p",
		whole + `,"by":"rob","last_tile":true`:              "late_kong ",
		whole + `,"from":"west","first_draw":true`:          "not_self_drawn ",
		whole + `,"last_tile":true,"first_draw":true`:       "late_first_draw ",
		tiles + `,"melds":[{"kind":"chow","tiles":"124m"}]`: "bad_set 124m",
		`"melds":[{},{},{},{},{}]`:                          "too_many_sets ",
	} {
		got := ask[Calculation](t, "calculate", "{"+fields+"}")
		if got.Problem == nil || fmt.Sprint(got.Problem.Cause, " ", got.Problem.Text) != want || got.Verdict != "" {
			t.Errorf("%s: got %s, want %q", fields, asJSON(got), want)
		}
	}
}

func TestCalculatorAdvisesUnfinishedHands(t *testing.T) {
	const chow = `"melds":[{"kind":"chow","tiles":"123m"}]`
	ready := ask[Calculation](t, "calculate", `{"hand":"四五萬 １２３ｐ 456条 88筒 春夏",`+chow+`}`).Prospect
	if got := fmt.Sprint(ready.Waits); got != "[{{3m 3} self_drawn 2 2 1 false} {{6m 4} self_drawn 2 2 1 false}]" {
		t.Errorf("the waits are %s", got)
	}
	best := ask[Calculation](t, "calculate", `{"hand":"12345m123p456s88p7z"}`).Discards[0]
	if best.Tile != "7z" || best.Prospect.Shanten != 0 || best.Prospect.Unseen != 7 {
		t.Errorf("the best discard is %+v", best)
	}
	// Discarding 4m leaves more tiles to wait on, but no flowers to win with.
	best = ask[Calculation](t, "calculate", `{"hand":"344m123p456s77z","melds":[{"kind":"chow","tiles":"789m"}]}`).Discards[0]
	if best.Tile != "3m" {
		t.Errorf("the best discard is %+v", best)
	}
}

func TestSheetKeepsDealerAndStreak(t *testing.T) {
	for question, want := range map[string]string{
		`{"dealer":3,"streak":1}`:                                 "[0 0 0 0] 3 2",
		`{"dealer":3,"streak":1,"winner":3,"counted":2}`:          "[-4 -4 -4 12] 3 2",
		`{"dealer":3,"streak":1,"winner":1,"from":2,"counted":5}`: "[0 5 -5 0] 0 0",
		`{"dealer":3,"streak":1,"winner":1,"from":2,"counted":2}`: "[] 3 1",
		`{"dealer":0,"winner":1,"counted":0,"lone_tile":true}`:    "[-2 6 -2 -2] 1 0",
	} {
		if got := ask[Settlement](t, "settle", question); fmt.Sprint(got.Payments, got.Dealer, got.Streak) != want {
			t.Errorf("%s: got %s, want %s", question, asJSON(got), want)
		}
	}
}

func TestToolsRefuseMalformedQuestions(t *testing.T) {
	for tool, questions := range map[string][]string{
		"calculate": {`[]`, `{"hnad":"1m"}`, `{"flowers":9}`, `{"seat":"up"}`, `{"options":{"min_discard":-1}}`},
		"settle": {
			`{"dealer":4}`, `{"winner":-1}`, `{"streak":-1}`, `{"counted":3}`, `{"winner":0,"counted":200}`, `{"options":{"x":1}}`,
			`{"winner":0,"counted":3,"win":{"by":"rob"}}`, `{"winner":0,"counted":3,"win":{"hand":"11m"}}`,
			`{"winner":0,"win":{"seat":"west"}}`, `{"winner":0,"lone_tile":true}`,
		},
	} {
		for _, question := range questions {
			_, err := Definition.Tools[tool]([]byte(question))
			if _, refused := errors.AsType[*game.Refusal](err); !refused {
				t.Errorf("%s %s: got %v", tool, question, err)
			}
		}
	}
}

func TestAHandThatWaitsForAFifthCopyIsNotReady(t *testing.T) {
	for _, question := range []string{
		`{"hand": "123456789p5m", "melds": [{"kind": "pung", "tiles": "5m"}]}`,
		`{"hand": "13m456p789s11z", "melds": [{"kind": "concealed_kong", "tiles": "2m"}]}`,
		`{"hand": "13m456p789s11z (2222m)"}`,
	} {
		if got := ask[Calculation](t, "calculate", question).Prospect; got.Shanten != 1 || len(got.Improving) == 0 || len(got.Waits) > 0 {
			t.Errorf("%s is %s, want one from ready", question, asJSON(got))
		}
	}
}
