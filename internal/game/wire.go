package game

// Info describes a game for one number of seats, so that a start screen needs no rules.
type Info struct {
	Name     string   `json:"name"`
	MinSeats int      `json:"min_seats"`
	MaxSeats int      `json:"max_seats"`
	Seats    int      `json:"seats"`
	Bots     []string `json:"bots"`
	Options  []Option `json:"options"`
	// Coached is a game with hints and reviews.
	Coached bool `json:"coached"`
}

// Option is one house rule. The type of Default is its kind: a switch, a number from Min to Max,
// or one of Choices. The preset, if there is one, is listed first.
type Option struct {
	Name string `json:"name"`
	// Group gathers options under one heading. Those without one are shown up front.
	Group   string   `json:"group,omitempty"`
	Default any      `json:"default" tstype:"string | number | boolean"`
	Choices []string `json:"choices,omitempty"`
	Min     int      `json:"min"`
	Max     int      `json:"max"`
	// Why is the reason for Max, where that follows from the rules. A refusal gives it.
	Why string `json:"-"`
	// Presets holds the defaults that differ from Default, by preset.
	Presets map[string]any `json:"presets,omitempty" tstype:"Record<string, string | number | boolean>"`
	// Replaces names the option that this one can be given instead of. Unless it is given, this
	// one is absent, and its Default is only a suggestion.
	Replaces string `json:"replaces,omitempty"`
}
