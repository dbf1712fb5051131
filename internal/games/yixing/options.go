package yixing

import "github.com/parlor/parlor/game"

const (
	standard = "standard"
	rulebook = "rulebook"

	maxFlowersOption = 20
)

// Options lists the house rules, with the standard preset's values as their defaults.
func Options() []game.Option {
	return []game.Option{
		{Name: game.Preset, Default: standard, Choices: []string{standard, rulebook}},
		{Name: "rounds", Default: 1, Min: 1, Max: 16, Presets: inRulebook(4)},
		{Name: "hands", Default: 4, Min: 1, Max: 200, Replaces: "rounds"},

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

		choice("play", "chow_ban", "same_kind", "both_ends"),
		choice("play", "last_tile", "forced", "optional"),
		choice("play", "dealt_flowers", "before_play", "first_turn"),
		toggle("play", "kong_bonus_carries", true, false),
	}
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

// House is one table's house rules.
type House struct {
	// The match lasts Hands hands or Rounds rounds; the other is 0.
	Hands, Rounds int

	// WinFlower gives a hand with no pattern one flower, and tests minimums on one flower fewer.
	WinFlower                        bool
	MinDiscard, MinSelfDrawn         int
	MinLoneDiscard, MinLoneSelfDrawn int
	// RobbingAsDiscard holds a robbed kong to a discard's minimum, not a self-drawn tile's.
	RobbingAsDiscard bool

	// LoneOneWait makes any hand that waits on one kind a lone tile (独吊).
	LoneOneWait                bool
	SevenPairs, FourAsTwoPairs bool
	ThirteenUnrelated          bool
	ThirteenUnrelatedFlowers   int

	DoubleLoneTile, DoubleKongReplacement, DoubleLastTile bool
	DoubleHeavenly, DoubleEarthly                         bool
	RobbedKongTimes                                       int
	TripleLastDiscard                                     bool
	DealerStreak                                          bool

	// BanBothEnds also forbids the tile at a chow's other end, but nothing after a fourth set.
	BanBothEnds      bool
	LastTileOptional bool
	// FlowersOnFirstTurn leaves dealt flowers in the hand until the seat's first turn.
	FlowersOnFirstTurn bool
	// KongBonusCarries keeps a kong's bonus when its replacement is a flower.
	KongBonusCarries bool
}

// NewHouse checks options, and fills in the rest from their preset.
func NewHouse(given game.Options) (House, error) {
	o, err := game.Resolve(Options(), given)
	if err != nil {
		return House{}, err
	}
	return House{
		Hands:  o.Number("hands"),
		Rounds: o.Number("rounds"),

		WinFlower:        o.Switch("win_flower"),
		MinDiscard:       o.Number("min_discard"),
		MinSelfDrawn:     o.Number("min_self_drawn"),
		MinLoneDiscard:   o.Number("min_lone_discard"),
		MinLoneSelfDrawn: o.Number("min_lone_self_drawn"),
		RobbingAsDiscard: o.Choice("min_robbing") == "discard",

		LoneOneWait:              o.Choice("lone_tile") == "one_wait",
		SevenPairs:               o.Switch("seven_pairs"),
		FourAsTwoPairs:           o.Switch("four_as_two_pairs"),
		ThirteenUnrelated:        o.Switch("thirteen_unrelated"),
		ThirteenUnrelatedFlowers: o.Number("thirteen_unrelated_flowers"),

		DoubleLoneTile:        o.Switch("double_lone_tile"),
		DoubleKongReplacement: o.Switch("double_kong_replacement"),
		DoubleLastTile:        o.Switch("double_last_tile"),
		DoubleHeavenly:        o.Switch("double_heavenly"),
		DoubleEarthly:         o.Switch("double_earthly"),
		RobbedKongTimes:       o.Number("robbed_kong_times"),
		TripleLastDiscard:     o.Switch("triple_last_discard"),
		DealerStreak:          o.Switch("dealer_streak"),

		BanBothEnds:        o.Choice("chow_ban") == "both_ends",
		LastTileOptional:   o.Choice("last_tile") == "optional",
		FlowersOnFirstTurn: o.Choice("dealt_flowers") == "first_turn",
		KongBonusCarries:   o.Switch("kong_bonus_carries"),
	}, nil
}
