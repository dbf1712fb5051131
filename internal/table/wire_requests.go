package table

import "github.com/parlor/parlor/game"

// Once lets a request be sent again, when its sender cannot tell whether it arrived.
type Once struct {
	// Nonce is a random text of the client's. Requests with the same one count once.
	Nonce string `json:"nonce,omitempty"`
}

// Joining asks for a seat. A circle's table gives a member their own name and face.
type Joining struct {
	Name string `json:"name"`
	// Face is a wish. If another seat has that face, the next free one is given.
	Face string `json:"face,omitempty"`
	// Bot marks the seat as a bot's: "program" for one that its client plays, or else one of the game's, which the table plays.
	Bot string `json:"bot,omitempty"`
	// Nonce is a random secret of the client's. With the same one, a join can be sent again.
	Nonce string `json:"nonce,omitempty"`
}

// MatchOrder is when a start or an end was asked for.
type MatchOrder struct {
	Once
	// Match is the table's match number as its sender saw it. If it is given, an order that
	// arrives late cannot touch a later match.
	Match *int `json:"match,omitempty"`
}

// Naming gives a name: a player's new one, or that of a spectator who asks for a seat.
type Naming struct {
	Once
	Name string `json:"name"`
}

// FaceChoice gives a player's new face.
type FaceChoice struct {
	Once
	Face string `json:"face"`
}

// Settings takes a table to its lobby, and changes whatever is given.
type Settings struct {
	Once
	// Game also resets the options, and brings the number of seats into the game's range.
	Game  string `json:"game,omitempty"`
	Seats int    `json:"seats,omitempty"`
	// Options replaces all the house rules. A new number of seats alone keeps those that the host
	// had changed.
	Options game.Options `json:"options,omitzero" tstype:"Record<string, string | number | boolean>"`
	Pace    Pace         `json:"pace,omitempty"`
	Timer   *int         `json:"timer,omitempty"`
	Coach   *bool        `json:"coach,omitempty"`
	Talk    *bool        `json:"talk,omitempty"`
}

// Seating changes one seat in the lobby. Give Occupant or SwapWith.
type Seating struct {
	Once
	Seat int `json:"seat"`
	// Occupant is a bot, or "human" for an empty seat. Whoever sat there is removed.
	Occupant string `json:"occupant,omitempty"`
	// IfEmpty leaves the seat alone if someone has just taken it.
	IfEmpty  bool `json:"if_empty,omitempty"`
	SwapWith *int `json:"swap_with,omitempty"`
}

// Standing lets a bot stand in for a person, or hands the seat back.
type Standing struct {
	Once
	Seat int  `json:"seat"`
	On   bool `json:"on"`
}

// Locking closes the table's seats to newcomers, or opens them.
type Locking struct {
	Once
	On bool `json:"on"`
}

// Recovering names the seat of an absent player who has a new device.
type Recovering struct {
	Once
	Seat int `json:"seat"`
}

// Ticket moves a seat to another device, once.
type Ticket struct {
	Ticket string `json:"ticket"`
	// Nonce is any random text of the new device's. With the same one, a claim can be sent again.
	Nonce string `json:"nonce,omitempty"`
	// Leave also gives up the other seat that the request's token holds, in the same step.
	Leave bool `json:"leave,omitempty"`
}

// Remark is a line of chat to send: Text as typed, or the key of a quick Phrase, which each
// reader's page puts into its own language.
type Remark struct {
	Once
	Text   string `json:"text,omitempty"`
	Phrase string `json:"phrase,omitempty"`
	// Channel is the seats of a private channel, and absent for the table's.
	Channel []int `json:"channel,omitempty"`
}

// Saying is a statement to make.
type Saying struct {
	Once
	Statement string `json:"statement"`
	// Channel is the seats of a private channel, and absent to speak in public.
	Channel []int `json:"channel,omitempty"`
}

// Reacting is a reaction to show.
type Reacting struct {
	Once
	Reaction game.Reaction `json:"reaction"`
}

// Channel is a conversation, with its latest lines.
type Channel struct {
	// Seats is a private channel's members, and empty for the table's.
	Seats []int  `json:"seats"`
	Open  bool   `json:"open"`
	Lines []Line `json:"lines"`
}

// Line is something said.
type Line struct {
	// Number counts the channel's lines from 1.
	Number int `json:"number"`
	// Seat and Name are the speaker's at the time.
	Seat   int    `json:"seat"`
	Name   string `json:"name"`
	Text   string `json:"text,omitempty"`
	Phrase string `json:"phrase,omitempty"`
	// Notice marks a line that the table itself says about the seat.
	Notice string `json:"notice,omitempty" tstype:"'recovered'"`
}
