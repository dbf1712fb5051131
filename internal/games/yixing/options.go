package yixing

import (
	"encoding/json"
	"slices"
	"sync"

	"github.com/parlor/parlor/game"
)

const (
	standard = "standard"
	rulebook = "rulebook"

	maxFlowersOption = 20
	// A Score holds a pattern's flowers, the discount on two patterns and a multiplier in an int8 each.
	maxPatternFlowers = 50
	maxStreakCap      = 99
	maxPointsCap      = 9999
)

// UsualValues is what the patterns are worth in both presets.
var UsualValues = Patterns{
	Concealed: 4, AllPungs: 6, HalfFlush: 6, FullFlush: 8, SevenPairs: 10, AllHonours: 13, ThirteenUnrelated: 6,
}

// Options lists the house rules, with the standard preset's values as their defaults. Every caller gets the same
// list, and must not change it.
var Options = sync.OnceValue(func() []game.Option {
	return []game.Option{
		{Name: game.Preset, Default: standard, Choices: []string{standard, rulebook}},
		{Name: "rounds", Default: 1, Min: 1, Max: 16, Presets: inRulebook(4)},
		{Name: "hands", Default: 4, Min: 1, Max: 200, Replaces: "rounds"},

		pattern("concealed_flowers", UsualValues.Concealed),
		pattern("all_pungs_flowers", UsualValues.AllPungs),
		pattern("half_flush_flowers", UsualValues.HalfFlush),
		pattern("full_flush_flowers", UsualValues.FullFlush),
		pattern("seven_pairs_flowers", UsualValues.SevenPairs),
		pattern("all_honours_flowers", UsualValues.AllHonours),
		pattern("pattern_discount", 1),

		toggle("minimums", "win_flower", false, true),
		number("minimums", "min_discard", 3, 3, 0, maxFlowersOption),
		number("minimums", "min_self_drawn", 2, 2, 0, maxFlowersOption),
		choice("minimums", "min_robbing", "self_drawn", "discard"),
		number("minimums", "min_lone_discard", 1, 1, 0, maxFlowersOption),
		number("minimums", "min_lone_self_drawn", 0, 1, 0, maxFlowersOption),

		{Group: "shapes", Name: "lone_tile", Default: "four_sets", Choices: []string{"four_sets", "one_wait"}},
		toggle("shapes", "seven_pairs", true, false),
		toggle("shapes", "four_as_two_pairs", false, true),
		toggle("shapes", "thirteen_unrelated", false, false),
		number("shapes", "thirteen_unrelated_flowers", 6, 6, 1, maxFlowersOption),

		toggle("payments", "double_lone_tile", true, true),
		toggle("payments", "double_kong_replacement", true, true),
		toggle("payments", "double_last_tile", true, true),
		toggle("payments", "double_heavenly", true, false),
		toggle("payments", "double_earthly", true, false),
		number("payments", "robbed_kong_times", 6, 3, 3, 6),
		toggle("payments", "triple_last_discard", false, true),
		toggle("payments", "dealer_streak", true, false),
		number("payments", "streak_cap", 4, 4, 1, maxStreakCap),
		number("payments", "max_points", 0, 0, 0, maxPointsCap),

		toggle("play", "chow", true, true),
		choice("play", "chow_ban", "same_kind", "both_ends"),
		choice("play", "last_tile", "forced", "optional"),
		choice("play", "dealt_flowers", "before_play", "first_turn"),
		toggle("play", "kong_bonus_carries", true, false),
		toggle("play", "show_waits", false, false),
	}
})

func pattern(name string, flowers int8) game.Option {
	return number("patterns", name, int(flowers), int(flowers), 0, maxPatternFlowers)
}

func toggle(group, name string, usual, written bool) game.Option {
	return houseRule(group, name, usual, written)
}

func number(group, name string, usual, written, least, most int) game.Option {
	option := houseRule(group, name, usual, written)
	option.Min, option.Max = least, most
	return option
}

func choice(group, name, usual, written string) game.Option {
	option := houseRule(group, name, usual, written)
	option.Choices = []string{usual, written}
	return option
}

// houseRule takes an option's value in the standard preset, then in the rulebook.
func houseRule(group, name string, usual, written any) game.Option {
	option := game.Option{Group: group, Name: name, Default: usual}
	if written != usual {
		option.Presets = inRulebook(written)
	}
	return option
}

func inRulebook(value any) map[string]any { return map[string]any{rulebook: value} }

// departures takes options with every default filled in.
func departures(all game.Options) string {
	differing := game.Options{}
	for _, option := range Options() {
		usual, inPreset := option.Presets[all.Choice(game.Preset)]
		if !inPreset {
			usual = option.Default
		}
		if all[option.Name] != usual && !slices.Contains([]string{"hands", "rounds", "show_waits"}, option.Name) {
			differing[option.Name] = all[option.Name]
		}
	}
	if len(differing) == 0 {
		return ""
	}
	// Options always marshal.
	data, _ := json.Marshal(differing)
	return string(data)
}
