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
	MissingSuit      ParseCause = "missing_suit"      // the digits
	MissingRank      ParseCause = "missing_rank"      // the suit, as it was written
	NoSuchTile       ParseCause = "no_such_tile"      // the digit and the suit
	TooManyCopies    ParseCause = "too_many_copies"   // the tile, such as "5m"
)

func refuse(cause ParseCause, text, format string, args ...any) error {
	return &ParseError{cause, text, fmt.Sprintf(format, args...)}
}
