package table

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/game/plain"
	"github.com/parlor/parlor/internal/engine"
)

// Status is where a table stands.
type Status string

const (
	StatusWaiting Status = "waiting"
	StatusPlaying Status = "playing"
	StatusOver    Status = "over"
)

// Pace is how long bots and the game pause, so that people can follow.
type Pace string

const (
	PaceHuman   Pace = "human"
	PaceFast    Pace = "fast"
	PaceInstant Pace = "instant"
)

// Human is the kind of seat that a person takes. Any other kind names a bot.
const Human = "human"

// Continue is the one answer to the prompt that each person gets between two deals.
const Continue = "continue"

// Setup is what a new table is asked for.
type Setup struct {
	Once
	Game    string       `json:"game"`
	Seats   []string     `json:"seats"`
	Options game.Options `json:"options,omitempty" tstype:"Record<string, string | number | boolean>"`
	Pace    Pace         `json:"pace,omitempty"`
	// Timer is the seconds that a person has for each answer, and 0 for no limit.
	Timer int `json:"timer,omitempty"`
	// Coach allows hints. Unless it is given, they are allowed only to a lone person among bots.
	Coach *bool `json:"coach,omitempty"`
	// Talk lets bots make statements and heed them. It is on unless it is false.
	Talk *bool `json:"talk,omitempty"`
	// Autostart begins play when the last human seat is taken. It is on unless it is false.
	Autostart *bool `json:"autostart,omitempty"`
	// Circle is the id of the circle that the table is for. Without Options, the table gets the circle's house rules.
	Circle string `json:"circle,omitempty"`
}

// Joined is a seat, and the secret that holds it.
type Joined struct {
	Seat  int    `json:"seat"`
	Token string `json:"token"`
}

// Snapshot is all that one viewer knows of a table.
type Snapshot struct {
	Game    string       `json:"game"`
	Status  Status       `json:"status"`
	Options game.Options `json:"options" tstype:"Record<string, string | number | boolean>"`
	Pace    Pace         `json:"pace"`
	Timer   int          `json:"timer"`
	// Coach says that the table allows hints.
	Coach bool `json:"coach"`
	// BotsTalk is the set-up's Talk.
	BotsTalk bool `json:"bots_talk"`
	// Code is the short code that finds this table.
	Code string `json:"code"`
	// Host is the seat that may arrange and start the table, and null while nobody is seated.
	Host *int `json:"host"`
	// Deputy says that Host only acts for a host who is away.
	Deputy     bool `json:"deputy,omitempty"`
	Spectators int  `json:"spectators"`
	// Stages counts the big screens that show the table. They are not among Spectators.
	Stages int `json:"stages,omitempty"`
	// Played counts the table's finished matches of each game, and Standings ranks the players over them all.
	Played    []Played `json:"played,omitempty"`
	Standings []Rank   `json:"standings,omitempty"`
	// Asking is the names of those who have asked for a seat in the next match.
	Asking []string `json:"asking,omitempty"`
	// Locked says that no newcomer may sit down, and Barred names the removed players who may not.
	Locked bool     `json:"locked,omitempty"`
	Barred []string `json:"barred,omitempty"`
	// Circle is the name of the table's circle. Its id is an invitation, and a big screen gets none.
	Circle string `json:"circle,omitempty"`
	// Seat is the viewer's own, and null for a spectator.
	Seat  *int       `json:"seat"`
	Seats []SeatInfo `json:"seats"`
	// Match counts this table's matches from 1, and is 0 before the first.
	Match int       `json:"match"`
	Deal  *DealInfo `json:"deal"`
	// Abandoned is a match that was ended early: its view is open, and its scores are zero.
	Abandoned bool `json:"abandoned"`
	// View is the game's own, and null while the table is waiting.
	View any `json:"view"`
	// Scene is the view laid out for the plain screen, if the game does that.
	Scene  *plain.Scene `json:"scene,omitempty"`
	Prompt *Prompt      `json:"prompt"`
	Scores []float64    `json:"scores"`
	// WaitingFor is empty whenever saying so would give a hand away.
	WaitingFor []int `json:"waiting_for"`
	// Deadline is when the viewer's own time runs out, or else that of someone in WaitingFor, in
	// Unix milliseconds. It is 0 for no clock.
	Deadline int64 `json:"deadline"`
	// Missed is what was played for the viewer since its own last answer, the oldest first.
	Missed []Missed `json:"missed,omitempty"`
	// Talk is the deal's statements.
	Talk *engine.Talk `json:"talk,omitempty"`
	// Chat is the table's channel, and then the private ones that the viewer is or was in.
	Chat []Channel `json:"chat"`
}

// Missed is a prompt that the timer or a stand-in answered for a person.
type Missed struct {
	Prompt int    `json:"prompt"`
	Action string `json:"action"`
	By     string `json:"by" tstype:"'timeout' | 'stand_in'"`
}

// SeatInfo is who sits in a seat. An empty human seat has neither a name nor a bot, and a bot that joined has both.
type SeatInfo struct {
	Name string `json:"name"`
	Bot  string `json:"bot"`
	// Member is the person's id in the table's circle.
	Member string `json:"member,omitempty"`
	// Face is a person's. One who sat down in a release that had no faces has none.
	Face string `json:"face,omitempty"`
	// Present is a person, or a bot that joined, with a socket open.
	Present bool `json:"present"`
	// StandIn is a person's seat that a bot plays until they take it back.
	StandIn bool `json:"stand_in"`
	// Left is a person who said that they are leaving.
	Left bool `json:"left"`
	// Total is the running score over this table's finished matches of the present game.
	Total float64 `json:"total"`
}

// Played is how many matches of one game a table has finished.
type Played struct {
	Game    string `json:"game"`
	Matches int    `json:"matches"`
}

// Rank is one player's line in the standings, which run from the most points down.
type Rank struct {
	// Seat is null for a person who has got up, and Name is then theirs.
	Seat *int   `json:"seat"`
	Name string `json:"name,omitempty"`
	// Place counts from 1. Players with equal points and wins share one.
	Place int `json:"place"`
	// Points is one for each rival that the player finished ahead of, in each match.
	Points int `json:"points"`
	// Gained is the part of Points that the latest finished match gave.
	Gained  int `json:"gained"`
	Wins    int `json:"wins"`
	Matches int `json:"matches"`
}

// Placed is one player of a match in a circle's ledger: a member, a bot, or a guest on a score sheet.
type Placed struct {
	Member string  `json:"member,omitempty"`
	Bot    string  `json:"bot,omitempty"`
	Name   string  `json:"name,omitempty"`
	Points float64 `json:"points"`
	// Place counts from 1.
	Place int `json:"place,omitempty"`
	// Best is the most that one deal gave, and BestDeal that deal's number.
	Best     float64 `json:"best,omitempty"`
	BestDeal int     `json:"best_deal,omitempty"`
}

// DealInfo lets anyone check that a deal was fixed before it was played.
type DealInfo struct {
	// Number counts a match's deals from 1.
	Number int    `json:"number"`
	Hash   string `json:"hash"`
	// Seed is empty until the deal has ended.
	Seed string `json:"seed"`
}

// Prompt is a question to one seat. Each seat's prompts are numbered from 1.
type Prompt struct {
	ID    int      `json:"id"`
	Legal []string `json:"legal"`
}

// Answer is a seat's reply to a prompt.
type Answer struct {
	Once
	Prompt int    `json:"prompt"`
	Action string `json:"action"`
}

// Message is what a viewer is sent: first a snapshot, then updates, numbered without gaps.
type Message struct {
	Type  string    `json:"type" tstype:"'snapshot' | 'update'"`
	Seq   int       `json:"seq"`
	Table *Snapshot `json:"table,omitempty"`
	// Now comes with a snapshot: the table's clock in Unix milliseconds, to read deadlines by.
	Now int64 `json:"now,omitempty"`
	// Patch turns the viewer's last snapshot into the present one.
	Patch []Change `json:"patch,omitempty"`
	// Events is what the game tells this viewer of the steps in between, in order.
	Events []any `json:"events,omitempty"`
	// Reactions is the same for every viewer.
	Reactions []Reacted `json:"reactions,omitempty"`
}

// Reacted is a seat's reaction.
type Reacted struct {
	Seat     int           `json:"seat"`
	Reaction game.Reaction `json:"reaction"`
	// Delay is how many milliseconds to wait before showing a bot's, so that it follows its cause.
	Delay int `json:"delay,omitempty"`
}

// Change is one operation of a JSON Patch (RFC 6902). An "add" appends to an array or sets an
// optional field, and a "remove" unsets one or drops an array's first item.
type Change struct {
	Op    string `json:"op" tstype:"'replace' | 'add' | 'remove'"`
	Path  string `json:"path"`
	Value any    `json:"value,omitzero"`
}
