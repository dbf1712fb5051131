package engine

// Answer is a program's.
type Answer struct {
	// Choice is an index among the question's legal actions.
	Choice int
	// Say is said before the action is played.
	Say []Said
}

// Question is one decision, as a program outside is sent it.
type Question struct {
	Game  string   `json:"game"`
	Seat  int      `json:"seat"`
	View  any      `json:"view"`
	Legal []string `json:"legal"`
	// Talk is set in a contest with talk.
	Talk *Talk `json:"talk,omitempty"`
}

// Outcome is the end of a deal, as a program outside is sent it if it asks.
type Outcome struct {
	Game   string `json:"game"`
	Seat   int    `json:"seat"`
	View   any    `json:"view"`
	Result Result `json:"result"`
}

// Result is what a deal gave: Points to the seat that is told, and Scores to each seat.
type Result struct {
	Points float64   `json:"points"`
	Scores []float64 `json:"scores"`
}
