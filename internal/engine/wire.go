package engine

import "github.com/parlor/parlor/game"

// Info describes a game for one number of seats, so that a start screen needs no rules.
type Info struct {
	Name     string   `json:"name"`
	MinSeats int      `json:"min_seats"`
	MaxSeats int      `json:"max_seats"`
	Seats    int      `json:"seats"`
	Bots     []string `json:"bots"`
	// StandIn is the bot that plays for a person who is away.
	StandIn string        `json:"stand_in"`
	Options []game.Option `json:"options"`
	// Coached is a game with hints and reviews.
	Coached bool `json:"coached"`
	// Talks is a game with statements.
	Talks bool `json:"talks"`
	// Words is set for a game that describes itself to the plain screen.
	Words *Words `json:"words,omitempty"`
}

// Words is all of a plain.Screen but its scenes.
type Words struct {
	Title        string                       `json:"title,omitempty"`
	Tagline      string                       `json:"tagline,omitempty"`
	Rules        string                       `json:"rules,omitempty"`
	Actions      map[string]string            `json:"actions,omitempty"`
	Statements   map[string]string            `json:"statements,omitempty"`
	Translations map[string]map[string]string `json:"translations,omitempty"`
}

// Talk is what one viewer knows of a deal's statements.
type Talk struct {
	// Legal is what the viewer may say now, in public or in any of Channels.
	Legal    []string `json:"legal"`
	Channels [][]int  `json:"channels,omitempty"`
	// Said is what the viewer has heard in this deal, the oldest first.
	Said []Said `json:"said"`
	// Reasons is why each bot did what it did, once the deal has ended.
	Reasons []Reason `json:"reasons,omitempty"`
}

// Said is a statement that was made.
type Said struct {
	Seat      int    `json:"seat"`
	Statement string `json:"statement"`
	// Channel is the seats that heard it, and absent if everyone did.
	Channel []int `json:"channel,omitempty"`
	// Moment is the game's own number for when it was said.
	Moment int `json:"moment"`
	// Lie marks a false claim or a broken promise, once the deal has ended.
	Lie bool `json:"lie,omitempty"`
}

// Reason is a bot's account of a deal, spelled like a statement.
type Reason struct {
	Seat      int    `json:"seat"`
	Statement string `json:"statement"`
}
