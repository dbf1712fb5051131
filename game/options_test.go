package game

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"
)

var offered = []Option{
	{Name: Preset, Default: "plain", Choices: []string{"plain", "long"}},
	{Name: "rounds", Default: 1, Min: 1, Max: 8, Presets: map[string]any{"long": 4}},
	{Name: "hands", Default: 4, Min: 1, Max: 99, Replaces: "rounds"},
	{Name: "jokers", Default: false},
}

func resolve(text string) (Options, error) {
	var given Options
	if err := json.Unmarshal([]byte(text), &given); err != nil {
		return nil, err
	}
	return Resolve(offered, given)
}

func TestResolveFillsInDefaults(t *testing.T) {
	for text, want := range map[string]Options{
		`null`:                           {Preset: "plain", "rounds": 1, "jokers": false},
		`{"preset":"long"}`:              {Preset: "long", "rounds": 4, "jokers": false},
		`{"preset":"long","rounds":2.0}`: {Preset: "long", "rounds": 2, "jokers": false},
		`{"hands":1,"jokers":true}`:      {Preset: "plain", "hands": 1, "jokers": true},
	} {
		got, err := resolve(text)
		if again, _ := Resolve(offered, got); err != nil || !maps.Equal(got, want) || !maps.Equal(again, want) {
			t.Errorf("%s: got %v and then %v, %v; want %v", text, got, again, err, want)
		}
	}
}

func TestResolveNamesTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		`{"round":1}`:            `no option "round"; the options are preset, rounds, hands, jokers`,
		`{"rounds":9}`:           "from 1 to 8, not 9",
		`{"rounds":1.5}`:         "not 1.5",
		`{"rounds":1e30}`:        "not 1e+30",
		`{"rounds":"2"}`:         `not "2"`,
		`{"jokers":null}`:        "true or false, not null",
		`{"preset":["long"]}`:    "one of plain, long, not a list",
		`{"rounds":1,"hands":1}`: "not both",
	} {
		if _, err := resolve(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %s", text, err, cause)
		}
	}
}
