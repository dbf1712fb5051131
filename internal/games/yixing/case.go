package yixing

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/game"
)

// CodeBadCase refuses a Case that is malformed or could never arise in play.
const CodeBadCase = "bad_case"

// Case is a hand to be scored, as a person or a program writes it.
type Case struct {
	// Rules names a preset. SevenPairs and Options change its house rules.
	Rules      string       `json:"rules"`
	SevenPairs *bool        `json:"seven_pairs"`
	Options    game.Options `json:"options"`

	// Hand holds the concealed tiles, with the winning tile Win. It may list the flower tiles too.
	Hand  string `json:"hand"`
	Melds []Meld `json:"melds"`
	Win   string `json:"win"`
	// Flowers counts the flower tiles.
	Flowers Count `json:"flowers"`

	// By is self, discard or rob. Seat and From are winds.
	By     string `json:"by"`
	Seat   string `json:"seat"`
	From   string `json:"from"`
	Streak Count  `json:"streak"`

	AfterKong bool `json:"after_kong"`
	LastTile  bool `json:"last_tile"`
	FirstDraw bool `json:"first_draw"`
}

// Count is a whole number, which spreadsheets and data frames also export as 2.0 or "2".
type Count int

func (c *Count) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	number, err := strconv.ParseFloat(strings.Trim(string(data), `" `), 64)
	if err != nil || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
		return &json.UnmarshalTypeError{Value: string(data), Type: reflect.TypeFor[int]()}
	}
	*c = Count(number)
	return nil
}

// Meld is a declared set in a Case.
type Meld struct {
	Kind  string `json:"kind"`
	Tiles string `json:"tiles"`
}

// Report is a scored Case.
type Report struct {
	Wins bool `json:"wins"`
	// Reason is "shape" or "minimum" for a hand that does not win.
	Reason string `json:"reason,omitempty"`
	// Paid is the flowers that a win is paid for: the Bill's, but at least 1. In JSON it stands in
	// their place.
	Paid int `json:"flowers,omitempty"`
	// Bill and Threshold are nil for a hand with no winning shape.
	*Bill
	*Threshold
	// Payments run East, South, West, North.
	Payments []int `json:"payments,omitempty"`
	// Win is the case as it was understood.
	Win Win `json:"-"`
}

// Threshold sets a hand's flowers, as the minimum counts them, against that minimum.
type Threshold struct {
	Needs int `json:"needs"`
	Has   int `json:"has"`
}

// Score refuses an impossible case with a *game.Refusal. A hand that merely fails to win is
// reported, not refused.
func (c *Case) Score() (Report, error) {
	house, err := c.House()
	if err != nil {
		return Report{}, err
	}
	report, err := c.score(&house)
	if err != nil {
		return Report{}, game.Refuse(CodeBadCase, "%v", err)
	}
	return report, nil
}

func (c *Case) score(house *House) (Report, error) {
	var win Win
	flowerTiles, err := c.readTiles(&win)
	if err == nil {
		err = cmp.Or(house.checkChows(win.Sets), c.readCircumstances(&win))
	}
	if err != nil {
		return Report{}, err
	}
	judgement := house.Judge(&win)
	if judgement.Verdict != NoShape && win.By == ByRob && ownedTiles(&win.Hand, win.Sets)[win.Tile] > 1 {
		return Report{}, impossible(CauseRobbedCopy, win.Tile.String(),
			"a robbed kong holds all four %s, so the winner can have no other", win.Tile)
	}
	return judgement.report(win, flowerTiles), nil
}

func (h *House) checkChows(sets []Set) error {
	for _, set := range sets {
		if set.Kind == Chow && !h.Chow {
			return impossible(CauseNoChow, set.String(), "these house rules allow no chow, so %v cannot be declared", set)
		}
	}
	return nil
}

func (j *Judgement) report(win Win, flowerTiles FlowerTiles) Report {
	report := Report{Wins: j.Verdict == Wins, Win: win}
	if report.Wins {
		payments := win.Payments(&j.Score)
		report.Paid, report.Payments = max(j.Flowers, 1), payments[:]
	} else {
		report.Reason = j.Verdict.String()
	}
	if j.Verdict != NoShape {
		report.Bill, report.Threshold = new(j.bill(win.Wind, flowerTiles)), &Threshold{j.Needs, j.Has}
	}
	return report
}

// House is the rules that the case asks for.
func (c *Case) House() (House, error) {
	options := game.Options{}
	maps.Copy(options, c.Options)
	if c.Rules != "" {
		options[game.Preset] = string(word(c.Rules))
	}
	if c.SevenPairs != nil {
		options["seven_pairs"] = *c.SevenPairs
	}
	return NewHouse(options)
}

// With returns the case with the fields of a JSON object set over its own. The object may also
// hold those fields under "case", beside a "want" that is ignored, as a test vector does.
func (c Case) With(object string) (Case, error) {
	c.Melds, c.Options = slices.Clone(c.Melds), maps.Clone(c.Options)
	if c.SevenPairs != nil {
		c.SevenPairs = new(*c.SevenPairs)
	}
	row := struct {
		*Case
		Nested *Case           `json:"case"`
		Want   json.RawMessage `json:"want"`
	}{Case: &c, Nested: &c}
	if err := ReadObject(object, &row); err != nil {
		return Case{}, err
	}
	return c, nil
}
