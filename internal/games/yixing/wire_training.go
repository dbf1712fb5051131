package yixing

// Theme is what a decision, or a puzzle, is about.
type Theme string

const (
	ThemeWidest  Theme = "widest"
	ThemeCall    Theme = "call"
	ThemeMinimum Theme = "minimum"
	ThemePattern Theme = "pattern"
	ThemeDefence Theme = "defence"
	// These two ask for no move.
	ThemeWaits   Theme = "waits"
	ThemeFlowers Theme = "flowers"
)

// Puzzle is a question about one position.
type Puzzle struct {
	// ID holds the theme, the position and the house rules.
	ID    string `json:"id"`
	Theme Theme  `json:"theme"`
	// Grade is from 1, the easiest, to 3.
	Grade int    `json:"grade"`
	View  *Board `json:"view" tstype:"Board"`
	// Legal is actions, or for waits "wait 5m" for each kind, or for flowers some numbers, as "flowers 6".
	Legal []string `json:"legal"`
	// Best is the right answers. Any one will do, but a puzzle of waits wants them all.
	Best    []string       `json:"best"`
	Options map[string]any `json:"options" tstype:"Record<string, string | number | boolean>"`
	// Critiques judges each legal action. Waits and Bill explain the other two themes.
	Critiques []Critique `json:"critiques,omitempty"`
	Waits     []Wait     `json:"waits,omitempty"`
	Bill      *Bill      `json:"bill,omitempty"`
}

// PuzzleRequest asks for the puzzle with an ID, or else for a new one.
type PuzzleRequest struct {
	ID string `json:"id,omitempty"`
	// Shuffled changes that puzzle's tiles by the seed, if its answer then stays the same.
	Shuffled bool   `json:"shuffled,omitempty"`
	Seed     uint64 `json:"seed,omitempty"`
	Theme    Theme  `json:"theme,omitempty"`
	// Grade is a wish, and 0 for any.
	Grade   int            `json:"grade,omitempty"`
	Options map[string]any `json:"options,omitempty" tstype:"Record<string, string | number | boolean>"`
}

// Level is the points that a bot loses for each decision, in all and by theme.
type Level struct {
	Bot    string            `json:"bot"`
	Loss   float64           `json:"loss"`
	Themes map[Theme]float64 `json:"themes" tstype:"Partial<Record<Theme, number>>"`
}

// Practice is a hand that is played for nothing. It is sent whole with each move, since nothing keeps it.
type Practice struct {
	// Lesson, "first" or "yixing", stands for all but Moves.
	Lesson  string         `json:"lesson,omitempty"`
	Options map[string]any `json:"options,omitempty" tstype:"Record<string, string | number | boolean>"`
	Dealer  int            `json:"dealer,omitempty"`
	Streak  int            `json:"streak,omitempty"`
	Wall    []string       `json:"wall,omitempty"`
	Seat    int            `json:"seat,omitempty"`
	// Bots names the one that plays each other seat, and is "" for the usual one.
	Bots []string `json:"bots,omitempty"`
	// Moves is every seat's so far, and Action, if it is given, the learner's next.
	Moves  []Move `json:"moves"`
	Action string `json:"action,omitempty"`
	// Hint asks for the coach's advice, and for no play.
	Hint bool `json:"hint,omitempty"`
}

// Move is a seat's action.
type Move struct {
	Seat   int    `json:"seat"`
	Action string `json:"action"`
}

// Practised is all that happened up to the learner's next question, or the hand's end.
type Practised struct {
	Moves []Move `json:"moves"`
	// Frames begins where the request's moves end.
	Frames []Frame  `json:"frames"`
	Legal  []string `json:"legal"`
	// Taught is the action that a lesson wants now, and Step counts the learner's answers in it.
	Taught string `json:"taught,omitempty"`
	Step   int    `json:"step"`
}

// Frame is the learner's board after something that it was told.
type Frame struct {
	View *Board `json:"view" tstype:"Board"`
	Told *Told  `json:"told,omitempty"`
}
