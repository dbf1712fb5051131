package outliar

// A card is sent as "c0" to "c6" (the colour of that seat), "blank" or "wild", and as "" where it
// is not seen.

// Stage is where a game stands.
type Stage string

const (
	StageChoosing  Stage = "choosing"
	StageRevealed  Stage = "revealed"
	StageVoting    Stage = "voting"
	StageTallied   Stage = "tallied"
	StageTargeting Stage = "targeting"
	StagePlacing   Stage = "placing"
	StageTaking    Stage = "taking"
	StageGiving    Stage = "giving"
	StageResolved  Stage = "resolved"
	StageEnded     Stage = "ended"
)

// Board is the view that a table sends.
type Board struct {
	Game      int   `json:"game"`
	Games     int   `json:"games"`
	Round     int   `json:"round"`
	MaxRounds int   `json:"max_rounds"`
	Stage     Stage `json:"stage"`
	// Quorum is how many votes against one seat end the game.
	Quorum int `json:"quorum"`
	// Suspect is the seat that the viewer was shown, and null for a spectator.
	Suspect *int   `json:"suspect"`
	Hand    []Card `json:"hand"`
	// Pile has a card for each place, where the viewer knows it.
	Pile []Card `json:"pile"`
	// Actor is the seat whose move is being resolved.
	Actor *int `json:"actor"`
	// Sealed is the viewer's own answer while others are still asked, or "".
	Sealed string `json:"sealed"`
	// Log holds each round that has been revealed.
	Log     []RoundLog `json:"log"`
	Outcome *Outcome   `json:"outcome"`
	Secrets *Secrets   `json:"secrets"`
}

// RoundLog is a round as the viewer saw it.
type RoundLog struct {
	// Moves is in the order that they resolve.
	Moves []MoveLog `json:"moves"`
	// Votes holds each seat's card and Tally the votes against each seat. Both are empty unless a
	// vote has been held.
	Votes []Card `json:"votes"`
	Tally []int  `json:"tally"`
}

// MoveLog is one seat's choice and what came of it.
type MoveLog struct {
	Seat int  `json:"seat"`
	Verb Verb `json:"verb" tstype:"'detonate' | 'vote' | 'peek' | 'trade' | 'swap'"`
	// Lone is a vote that nobody else called, which takes a card instead.
	Lone   bool `json:"lone"`
	Done   bool `json:"done"`
	Target *int `json:"target"`
	Place  *int `json:"place"`
	// Gave and Got are the mover's, and Seen is the hand that it looked at.
	Gave Card   `json:"gave"`
	Got  Card   `json:"got"`
	Seen []Card `json:"seen"`
}

// Ending is how a game ended. The insiders (同类) win only by Caught.
type Ending string

const (
	// Caught is a vote against the outliar, and Framed one against an insider.
	Caught    Ending = "caught"
	Framed    Ending = "framed"
	Detonated Ending = "detonated"
	Drawn     Ending = "drawn"
)

// Outcome is a game's end. Records store it.
type Outcome struct {
	Ending Ending `json:"ending"`
	// Seats is those who detonated, or the insider who was voted out.
	Seats  []int `json:"seats"`
	Points []int `json:"points"`
}

// Secrets is what a game hid.
type Secrets struct {
	Outliar int `json:"outliar"`
	// Decoy is the insider that the outliar was shown.
	Decoy int      `json:"decoy"`
	Hands [][]Card `json:"hands"`
	Pile  []Card   `json:"pile"`
}

// Told is a cue for a sound or an animation. What happened is in the Board.
type Told struct {
	Kind string `json:"kind" tstype:"'deal' | 'round' | 'reveal' | 'vote' | 'tally' | 'call' | 'aim' | 'take' | 'exchange' | 'end'"`
	// Seat is the mover, for a call, an aim, a take or an exchange.
	Seat int `json:"seat"`
}
