package plain

// Scene is one moment of a deal, as one viewer may see it.
type Scene struct {
	// Status is one line on how things stand. The page itself says whose turn it is.
	Status Text `json:"status"`
	// Middle is what lies in the middle of the table.
	Middle Area `json:"middle"`
	// Seats holds what lies before each seat, in order. The page adds the players' names and scores.
	Seats []Area `json:"seats,omitempty"`
	// Log is what has happened in this deal, the oldest first. Only add to it: a new line is read out to
	// screen readers, and captions that step of a replay.
	Log []Text `json:"log,omitempty"`
	// Round is a number that changes when a new turn or round begins, which is where a replay jumps to.
	Round int `json:"round,omitempty"`
}

// Area is a part of the table.
type Area struct {
	// Note is a few words, such as a seat's role or its last move.
	Note Text `json:"note"`
	// Zones holds its cards and dice.
	Zones []Zone `json:"zones,omitempty"`
	// Counters holds its numbers, such as coins or lives.
	Counters []Counter `json:"counters,omitempty"`
	// Out dims a seat that is out of the deal.
	Out bool `json:"out,omitempty"`
}

// Zone is a row of pieces, such as a hand or a pile.
type Zone struct {
	// Label names the row, and may be empty.
	Label string `json:"label,omitempty"`
	// Pieces is what lies in it, from left to right.
	Pieces []Piece `json:"pieces,omitempty"`
}

// Counter is a number with a name.
type Counter struct {
	// Label says what is counted.
	Label string `json:"label"`
	// Value is how many.
	Value int `json:"value"`
}

// Piece is a card or a die.
type Piece struct {
	// Shape says which.
	Shape Shape `json:"shape"`
	// Face is what it shows, and empty if that is hidden. A die shows 1 to 6 as pips.
	Face string `json:"face,omitempty"`
	// Colour tints the face. Put whatever it stands for in the face too, since not everyone sees colours.
	Colour Colour `json:"colour,omitempty"`
	// Marked makes it stand out.
	Marked bool `json:"marked,omitempty"`
	// Action is played by tapping the piece, whenever it is legal.
	Action string `json:"action,omitempty"`
}

// Shape is a kind of piece.
type Shape string

// The shapes.
const (
	ShapeCard Shape = "card"
	ShapeDie  Shape = "die"
)

// Colour is a tint that reads well in the light theme and the dark one.
type Colour string

// The colours. The zero value is plain ink.
const (
	Red    Colour = "red"
	Blue   Colour = "blue"
	Green  Colour = "green"
	Yellow Colour = "yellow"
)

// Text is words with arguments, which [Say] makes. The zero value says nothing.
type Text struct {
	// Key is the words, or their key among the translations.
	Key string `json:"key"`
	// Args fills in {0}, {1} and so on. One that is shown as text or on a card is translated too.
	Args []string `json:"args,omitempty"`
}
