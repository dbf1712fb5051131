package game

// Option is one house rule. The type of Default is its kind: a switch, a number from Min to Max,
// or one of Choices. The preset, if there is one, is listed first.
type Option struct {
	// Name is what set-ups and records call it, such as "max_rounds".
	Name string `json:"name"`
	// Group gathers options under one heading. Those without one are shown up front.
	Group string `json:"group,omitempty"`
	// Default is a bool, an int or a string.
	Default any `json:"default" tstype:"string | number | boolean"`
	// Choices lists the values of a string.
	Choices []string `json:"choices,omitempty"`
	// Min and Max bound an int.
	Min int `json:"min"`
	Max int `json:"max"`
	// Why is the reason for Max, where that follows from the rules. A refusal gives it.
	Why string `json:"-"`
	// Presets holds the defaults that differ from Default, by preset.
	Presets map[string]any `json:"presets,omitempty" tstype:"Record<string, string | number | boolean>"`
	// Replaces names the option that this one can be given instead of. Unless it is given, this
	// one is absent, and its Default is only a suggestion.
	Replaces string `json:"replaces,omitempty"`
}

// Reaction is a picture that a seat shows the table for a moment.
type Reaction string

const (
	// Praise is a thumb up.
	Praise Reaction = "praise"
	// Joy is a laughing face.
	Joy Reaction = "joy"
	// Wow is an astonished face.
	Wow Reaction = "wow"
	// Sweat is a face that says "oops".
	Sweat Reaction = "sweat"
	// Tears is a crying face.
	Tears Reaction = "tears"
	// Tea is a cup of tea, for taking things calmly.
	Tea Reaction = "tea"
)
