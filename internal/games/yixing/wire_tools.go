package yixing

// Calculation is the calculator's answer.
type Calculation struct {
	// Tiles holds the concealed tiles in the order written. It and Sets are empty if they cannot be read.
	Tiles       []string   `json:"tiles"`
	Sets        []ShownSet `json:"sets"`
	FlowerTiles int        `json:"flower_tiles"`
	// Full is how many concealed tiles a winning hand has beside the sets.
	Full int `json:"full"`
	// Problem is null unless the hand is impossible.
	Problem *Problem `json:"problem"`
	// Verdict is "unfinished" for a hand that is due to draw, and "" with a Problem.
	Verdict string `json:"verdict" tstype:"'' | 'wins' | 'minimum' | 'shape' | 'unfinished'"`
	// Bill is null without a winning shape. Needs and Has are flowers, as the minimum counts them.
	Bill  *Bill `json:"bill"`
	Needs int   `json:"needs"`
	Has   int   `json:"has"`
	// Payments run East, South, West, North, and are empty unless the hand wins.
	Payments []int `json:"payments"`
	// Prospect is null unless the hand is unfinished.
	Prospect *Prospect `json:"prospect"`
	// Discards ranks those of a full hand that does not win, the best first.
	Discards []RankedDiscard `json:"discards"`
}

// RankedDiscard is a discard, and the hand that it leaves.
type RankedDiscard struct {
	Tile     string   `json:"tile"`
	Prospect Prospect `json:"prospect"`
}

// Problem is why a hand could never arise in play.
type Problem struct {
	Cause Cause `json:"cause"`
	// Text is the tile or the writing at fault, if there is one.
	Text    string `json:"text"`
	Message string `json:"message"`
}

// Cause is a kind of Problem. Those up to CauseMoreThanTiles are mahjong.ParseCause's.
type Cause string

const (
	CauseUnknownCharacter Cause = "unknown_character"
	CauseMissingSuit      Cause = "missing_suit"
	CauseMissingRank      Cause = "missing_rank"
	CauseNoSuchTile       Cause = "no_such_tile"
	CauseCopies           Cause = "too_many_copies"
	CauseReplaced         Cause = "replaced_character"
	CauseUnclearNumerals  Cause = "unclear_numerals"
	CauseUnclearRange     Cause = "unclear_range"
	CauseUnclearFlowers   Cause = "unclear_flowers"
	CauseStrayBracket     Cause = "stray_bracket"
	CauseMoreThanTiles    Cause = "more_than_tiles"
	CauseTooFew           Cause = "too_few_tiles"
	CauseTooMany          Cause = "too_many_tiles"
	CauseTooManySets      Cause = "too_many_sets"
	CauseBadSet           Cause = "bad_set"
	CauseNoChow           Cause = "no_chow"
	CauseFlowersDiffer    Cause = "flowers_differ"
	CauseWinNotHeld       Cause = "win_not_held"
	CauseOwnTile          Cause = "own_tile"
	CauseNotSelfDrawn     Cause = "not_self_drawn"
	CauseNoKong           Cause = "no_kong"
	CauseLateFirstDraw    Cause = "late_first_draw"
	CauseLateKong         Cause = "late_kong"
	CauseRobbedCopy       Cause = "robbed_copy"
)

// Settlement is what one hand at a real table does to the score sheet.
type Settlement struct {
	// Calculation is null for a drawn hand.
	Calculation *Calculation `json:"calculation"`
	// Payments run by seat. They are empty if the claim does not win, which settles nothing.
	Payments []int `json:"payments"`
	// Dealer and Streak are the next hand's.
	Dealer int `json:"dealer"`
	Streak int `json:"streak"`
}
