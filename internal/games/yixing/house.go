package yixing

import "github.com/parlor/parlor/game"

// House is one table's house rules.
type House struct {
	// The match lasts Hands hands or Rounds rounds; the other is 0.
	Hands, Rounds int

	// Values is what each pattern is worth. One that is worth nothing is no pattern.
	Values Patterns
	// PatternDiscount is what each pattern but a hand's richest loses, as far as it has flowers.
	PatternDiscount int8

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

	DoubleLoneTile, DoubleKongReplacement, DoubleLastTile bool
	DoubleHeavenly, DoubleEarthly                         bool
	RobbedKongTimes                                       int
	TripleLastDiscard                                     bool
	DealerStreak                                          bool
	StreakCap                                             int
	// MaxPoints is the most that one player pays in a hand, or 0.
	MaxPoints int

	Chow bool
	// BanBothEnds also forbids the tile at a chow's other end, but nothing after a fourth set.
	BanBothEnds      bool
	LastTileOptional bool
	// FlowersOnFirstTurn leaves dealt flowers in the hand until the seat's first turn.
	FlowersOnFirstTurn bool
	// KongBonusCarries keeps a kong's bonus when its replacement is a flower.
	KongBonusCarries bool
	// ShowWaits tells each ready hand its own waits.
	ShowWaits bool

	// Departures is the JSON of the options that make these rules, apart from the length and ShowWaits. It is "" for the standard ones.
	Departures string
}

// NewHouse checks options, and fills in the rest from their preset.
func NewHouse(given game.Options) (House, error) {
	o, err := game.Resolve(Options(), given)
	if err != nil {
		return House{}, err
	}
	flowers := func(name string) int8 { return int8(o.Number(name + "_flowers")) }
	house := House{
		Hands:  o.Number("hands"),
		Rounds: o.Number("rounds"),

		Values: Patterns{
			Concealed: flowers("concealed"), AllPungs: flowers("all_pungs"),
			HalfFlush: flowers("half_flush"), FullFlush: flowers("full_flush"),
			SevenPairs: flowers("seven_pairs"), AllHonours: flowers("all_honours"),
			ThirteenUnrelated: flowers("thirteen_unrelated"),
		},
		PatternDiscount: int8(o.Number("pattern_discount")),

		WinFlower:        o.Switch("win_flower"),
		MinDiscard:       o.Number("min_discard"),
		MinSelfDrawn:     o.Number("min_self_drawn"),
		MinLoneDiscard:   o.Number("min_lone_discard"),
		MinLoneSelfDrawn: o.Number("min_lone_self_drawn"),
		RobbingAsDiscard: o.Choice("min_robbing") == "discard",

		LoneOneWait:       o.Choice("lone_tile") == "one_wait",
		SevenPairs:        o.Switch("seven_pairs"),
		FourAsTwoPairs:    o.Switch("four_as_two_pairs"),
		ThirteenUnrelated: o.Switch("thirteen_unrelated"),

		DoubleLoneTile:        o.Switch("double_lone_tile"),
		DoubleKongReplacement: o.Switch("double_kong_replacement"),
		DoubleLastTile:        o.Switch("double_last_tile"),
		DoubleHeavenly:        o.Switch("double_heavenly"),
		DoubleEarthly:         o.Switch("double_earthly"),
		RobbedKongTimes:       o.Number("robbed_kong_times"),
		TripleLastDiscard:     o.Switch("triple_last_discard"),
		DealerStreak:          o.Switch("dealer_streak"),
		StreakCap:             o.Number("streak_cap"),
		MaxPoints:             o.Number("max_points"),

		Chow:               o.Switch("chow"),
		BanBothEnds:        o.Choice("chow_ban") == "both_ends",
		LastTileOptional:   o.Choice("last_tile") == "optional",
		FlowersOnFirstTurn: o.Choice("dealt_flowers") == "first_turn",
		KongBonusCarries:   o.Switch("kong_bonus_carries"),
		ShowWaits:          o.Switch("show_waits"),

		Departures: departures(o),
	}
	return house, house.checkWinnable()
}
