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
	// Words is set for a game that describes itself to the plain screen.
	Words *Words `json:"words,omitempty"`
}

// Words is all of a plain.Screen but its scenes.
type Words struct {
	Title        string                       `json:"title,omitempty"`
	Tagline      string                       `json:"tagline,omitempty"`
	Rules        string                       `json:"rules,omitempty"`
	Actions      map[string]string            `json:"actions,omitempty"`
	Translations map[string]map[string]string `json:"translations,omitempty"`
}
