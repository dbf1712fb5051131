// Package record is the saved-game format.
package record

import (
	"encoding/json"

	"github.com/parlor/parlor/game"
)

const (
	Format = "parlor-record"
	// Version is the format's. A program opens every version up to its own.
	Version = 1
)

// Ending says why a record stops.
type Ending string

const (
	Finished  Ending = "finished"
	Abandoned Ending = "abandoned"
	// Excerpt is one deal, taken out of its match.
	Excerpt Ending = "excerpt"
)

// Record is a match, or one deal of it, with every secret open. It holds no chat and no tokens.
type Record struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Game    string `json:"game"`
	// Rules is the revision of the game's rules that decided the events.
	Rules   int          `json:"rules"`
	Options game.Options `json:"options" tstype:"{ [name: string]: string | number | boolean }"`
	Players []Player     `json:"players"`
	Deals   []Deal       `json:"deals"`
	Ending  Ending       `json:"ending"`
	// Scores is the match's after the last deal here, and all zero if it was abandoned.
	Scores []float64 `json:"scores"`
}

// Program stands in place of a bot's name for one that is no part of the game.
const Program = "program"

// Player is who held a seat when the match began: a named person, or a bot, which may have a name too.
type Player struct {
	Name string `json:"name,omitempty"`
	Bot  string `json:"bot,omitempty"`
	// Face is a person's, for a replay to draw. Nothing checks it.
	Face string `json:"face,omitempty"`
}

// Deal is one hand or game. Its first step deals it.
type Deal struct {
	Number int `json:"number"`
	// Hash is the seed's, as it was published before play.
	Hash  string    `json:"hash"`
	Seed  game.Seed `json:"seed"`
	Steps []Step    `json:"steps"`
	// Talk is apart from the steps, so that a reader that knows none finds them as they always were.
	Talk []Statement `json:"talk,omitempty"`
}

// Statement is something that a seat said.
type Statement struct {
	// After is how many of the deal's steps came before it.
	After     int    `json:"after"`
	Seat      int    `json:"seat"`
	Statement string `json:"statement"`
	// Channel is the seats that heard it, and absent if everyone did.
	Channel []int `json:"channel,omitempty"`
	// Reason marks a bot's account of the deal, which it gave at the end.
	Reason bool `json:"reason,omitempty"`
}

// Proxy is what answered for a person.
type Proxy string

const (
	Timeout Proxy = "timeout"
	StandIn Proxy = "stand_in"
)

// Handover is a change of who plays a seat.
type Handover string

const (
	ToBot    Handover = "to_bot"
	ToHolder Handover = "to_holder"
)

// Step is a seat's action and its events, the events of a move that the game made by itself, or
// a handover.
type Step struct {
	Seat     *int              `json:"seat,omitempty"`
	Action   string            `json:"action,omitempty"`
	By       Proxy             `json:"by,omitempty"`
	Handover Handover          `json:"handover,omitempty"`
	Events   []json.RawMessage `json:"events,omitempty"`
}
