package mahjong

import "fmt"

// ParseError is why Parse refused a text, for a caller who explains it in another language.
type ParseError struct {
	Cause ParseCause
	// Text is the part at fault.
	Text    string
	message string
}

func (e *ParseError) Error() string { return e.message }

// ParseCause is a kind of ParseError.
type ParseCause string

// The causes, each with what its error's Text holds.
const (
	UnknownCharacter ParseCause = "unknown_character" // the character
	MissingSuit      ParseCause = "missing_suit"      // the numbers
	MissingRank      ParseCause = "missing_rank"      // the suit, as it was written
	NoSuchTile       ParseCause = "no_such_tile"      // the digit and the suit
	TooManyCopies    ParseCause = "too_many_copies"   // the tile, such as "5m"

	ReplacedCharacter ParseCause = "replaced_character" // the ? or U+FFFD that stands for a lost character
	UnclearNumerals   ParseCause = "unclear_numerals"   // the numbers and their suit
	UnclearRange      ParseCause = "unclear_range"      // the dash and the numbers beside it
	UnclearFlowers    ParseCause = "unclear_flowers"    // nothing
	StrayBracket      ParseCause = "stray_bracket"      // the bracket, or a 暗 that has none
	MoreThanTiles     ParseCause = "more_than_tiles"    // the set or the number of flowers
)

func refuse(cause ParseCause, text, format string, args ...any) error {
	return &ParseError{cause, text, fmt.Sprintf(format, args...)}
}

func missingRank(suit rune) error {
	return refuse(MissingRank, string(suit), "the suit %q has no number before it: write numbers first, as in 123%c", suit, suit)
}

func strayBracket(mark rune) error {
	return refuse(StrayBracket, string(mark), "%q lacks its bracket: write each declared set as in (555s) or 暗(5555s)", mark)
}

func unclearFlowers() error {
	return refuse(UnclearFlowers, "", "the flowers are unclear: give one number up to 8, as in 2花, or name them, as in 春夏 or 12f")
}
