package yixing

import (
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
)

func scoreJSON(objects ...string) (_ Report, err error) {
	var c Case
	for _, object := range objects {
		if c, err = c.With(object); err != nil {
			return Report{}, err
		}
	}
	return c.Score()
}

// checkReport compares the fields that want holds, and checks that the bill adds up.
func checkReport(t *testing.T, want string, objects ...string) {
	t.Helper()
	report, err := scoreJSON(objects...)
	if err != nil {
		t.Fatalf("%s: %v", objects, err)
	}
	var got, wanted map[string]any
	if err := errors.Join(json.Unmarshal([]byte(asJSON(report)), &got), json.Unmarshal([]byte(want), &wanted)); err != nil {
		t.Fatal(err)
	}
	for field, value := range wanted {
		if !reflect.DeepEqual(got[field], value) {
			t.Errorf("%s: %s is %v, want %v", objects, field, got[field], value)
		}
	}
	if report.Bill == nil {
		return
	}
	sum := 0
	for _, line := range report.Lines {
		sum += line.Flowers
	}
	if sum != report.Flowers {
		t.Errorf("%s: the lines add up to %d, not %d", objects, sum, report.Flowers)
	}
}

func TestScoreVectors(t *testing.T) {
	vectors, err := os.ReadFile("testdata/score.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	rows := 0
	for line := range strings.Lines(string(vectors)) {
		var row struct{ Case, Want json.RawMessage }
		if err := json.Unmarshal([]byte(line), &row); err != nil {
			t.Fatal(err)
		}
		checkReport(t, string(row.Want), string(row.Case))
		rows++
	}
	if rows != 3000 {
		t.Errorf("read %d rows", rows)
	}
}

const (
	// Concealed, so 4 flowers, paid by West to South.
	plainCase = `{"hand":"123456m123p456s88p","win":"1m","by":"discard","seat":"south","from":"west"}`
	selfDrawn = `{"by":"self","from":""}`
	oneChow   = `{"hand":"123456m456s88p","melds":[{"kind":"chow","tiles":"123p"}]}`
	fourChows = `{"hand":"88p","win":"8p","melds":[{"kind":"chow","tiles":"123m"},{"kind":"chow","tiles":"456m"},
		{"kind":"chow","tiles":"123p"},{"kind":"chow","tiles":"456s"}]}`
	unrelated = `{"hand":"147m258p369s12345z"}`
	robbed    = `{"by":"rob"}`
)

func TestEachScoringHouseRule(t *testing.T) {
	const short, shapeless = `{"reason":"minimum"}`, `{"reason":"shape"}`
	for _, test := range []struct {
		option        string
		changes       []string
		without, with string
	}{
		{`"win_flower":true`, []string{oneChow, `{"flowers":3}`}, `{"flowers":3,"has":3}`, `{"flowers":4,"has":3}`},
		{`"min_discard":5`, nil, `{"wins":true}`, short},
		{`"min_self_drawn":0`, []string{oneChow, selfDrawn}, short, `{"payments":[-1,3,-1,-1]}`},
		{`"min_robbing":"discard"`, []string{oneChow, robbed, `{"flowers":2}`}, `{"points":12}`, short},
		{`"min_lone_discard":0`, []string{fourChows}, short, `{"points":2}`},
		{`"min_lone_self_drawn":1`, []string{fourChows, selfDrawn}, `{"payments":[-2,6,-2,-2]}`, short},
		{`"lone_tile":"one_wait"`, []string{`{"win":"2m"}`}, `{"points":4}`, `{"points":8}`},
		{`"lone_tile":"one_wait"`, nil, `{"points":4}`, `{"points":4}`},
		{ // It waits on 1m and 4m, but holds every 4m.
			`"lone_tile":"one_wait"`, []string{`{"hand":"123m123p456s88p","melds":[{"kind":"concealed_kong","tiles":"4m"}]}`},
			`{"points":6}`, `{"points":12}`,
		},
		{`"lone_tile":"one_wait"`, []string{`{"hand":"1144m2255p3366s11z"}`}, `{"points":13}`, `{"points":26}`},
		{`"seven_pairs":false`, []string{`{"hand":"112233m556677p11z"}`}, `{"flowers":13}`, `{"flowers":4}`},
		{`"four_as_two_pairs":true`, []string{`{"hand":"1111m2255p3366s11z"}`}, shapeless, `{"flowers":13}`},
		{`"thirteen_unrelated":true`, []string{unrelated}, shapeless, `{"flowers":9}`},
		{`"thirteen_unrelated":true`, []string{`{"hand":"146m258p369s12345z"}`}, shapeless, shapeless},
		{`"thirteen_unrelated":true`, []string{`{"hand":"147m258p369s12344z"}`}, shapeless, shapeless},
		{`"thirteen_unrelated":true`, []string{`{"hand":"159m258p9s1234567z"}`}, shapeless, `{"flowers":9}`},
		{`"thirteen_unrelated":true,"thirteen_unrelated_flowers":10`, []string{unrelated}, shapeless, `{"flowers":13}`},
		{`"double_lone_tile":false`, []string{fourChows, `{"flowers":1}`}, `{"points":2}`, `{"points":1}`},
		{
			`"double_kong_replacement":false`,
			[]string{oneChow, selfDrawn, `{"after_kong":true,"flowers":1,"melds":[{"kind":"kong","tiles":"9999p"}]}`},
			`{"points":4}`, `{"points":2}`,
		},
		{`"double_last_tile":false`, []string{selfDrawn, `{"last_tile":true}`}, `{"points":8}`, `{"points":4}`},
		{`"double_heavenly":false`, []string{selfDrawn, `{"first_draw":true,"seat":"east"}`}, `{"points":8}`, `{"points":4}`},
		{`"double_earthly":false`, []string{selfDrawn, `{"first_draw":true}`}, `{"points":8}`, `{"points":4}`},
		{`"robbed_kong_times":3`, []string{robbed}, `{"payments":[0,24,-24,0]}`, `{"payments":[0,12,-12,0]}`},
		{`"triple_last_discard":true`, []string{`{"last_tile":true}`}, `{"points":4}`, `{"points":12}`},
		{`"dealer_streak":false`, []string{selfDrawn, `{"streak":9}`}, `{"payments":[-16,24,-4,-4]}`, `{"payments":[-4,12,-4,-4]}`},
	} {
		objects := append([]string{plainCase}, test.changes...)
		checkReport(t, test.without, objects...)
		checkReport(t, test.with, append(objects, `{"options":{`+test.option+`}}`)...)
	}
}

func TestCasesAsPeopleExportThem(t *testing.T) {
	const want = `{"flowers":6,"payments":[-12,12,0,0]}`
	checkReport(t, want, plainCase, `{"flowers":2.0,"streak":"1","from":" East"}`)
	checkReport(t, want, plainCase, `{"hand":"123456m123p456s88p3f4f","flowers":null,"streak":1,"from":"东"}`)
	checkReport(t, want, plainCase, `{"case":{"flowers":2,"streak":1,"from":"east"},"want":{}}`)
}

func TestImpossibleCasesAreRefused(t *testing.T) {
	for change, cause := range map[string]string{
		`{"hand":"123456m456s88p","melds":[{"kind":"pung","tiles":"888p"}]}`: "5 copies of 8p",
		`{"melds":[{"kind":"chow","tiles":"124p"}]}`:                         "not three tiles in a row",
		`{"melds":[{"kind":"chow","tiles":"123z"}]}`:                         "not three tiles in a row",
		`{"melds":[{"kind":"chow","tiles":"89m1p"}]}`:                        "not three tiles in a row",
		`{"melds":[{"kind":"kong","tiles":"999p"}]}`:                         "not 4 tiles of one kind",
		`{"melds":[{"kind":"pung","tiles":"1f"}]}`:                           "cannot make a pung",
		`{"melds":[{"kind":"pair","tiles":"99p"}]}`:                          "a set's kind must be",
		`{"melds":[{},{},{},{},{}]}`:                                         "at most four sets",
		`{"melds":[{"kind":"pung","tiles":"999p"}]}`:                         "has 14 tiles, but needs 11",
		`{"hand":"123456m123p456s88p1f","flowers":2}`:                        "the hand lists 1",

		`{"win":"9s"}`:                  "9s is not in the hand",
		`{"win":"1f"}`:                  "1f is not in the hand",
		`{"win":""}`:                    "name the winning tile",
		`{"flowers":9}`:                 "from 0 to 8",
		`{"flowers":-1}`:                "from 0 to 8",
		`{"flowers":1.5}`:               `"flowers" must be a whole number`,
		`{"from":"south"}`:              "both south",
		`{"from":""}`:                   "from is missing",
		`{"seat":"up"}`:                 "seat must be one of",
		`{"by":"self"}`:                 "comes from nobody",
		`{"by":"luck"}`:                 "by must be one of",
		`{"streak":-1}`:                 "0 or more",
		`{"first_draw":true}`:           "must be self-drawn",
		`{"by":"rob","last_tile":true}`: "wall is empty",
		`{"by":"rob","win":"8p"}`:       "all four 8p",
		`{"by":"self","from":"","after_kong":true}`: "needs a declared kong",
		`{"rules":"riichi"}`:                        "standard, rulebook",
		`{"options":{"dora":1}}`:                    `no option "dora"`,
		`{"flower":1}`:                              `unknown field "flower"`,
		`{"flowers":1`:                              "malformed JSON",
		`{} {}`:                                     "more text follows",
	} {
		_, err := scoreJSON(plainCase, change)
		if _, ok := errors.AsType[*game.Refusal](err); !ok || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gave %v, want %q", change, err, cause)
		}
	}
}

func TestJudgingDoesNotAllocate(t *testing.T) {
	report, err := scoreJSON(plainCase, oneChow)
	if err != nil {
		t.Fatal(err)
	}
	house := House{LoneOneWait: true, SevenPairs: true, ThirteenUnrelated: true}
	if allocations := testing.AllocsPerRun(10, func() {
		win := report.Win
		house.Completes(&win.Hand, 0)
		house.Judge(&win)
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func asJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}
