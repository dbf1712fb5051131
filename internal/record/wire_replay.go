package record

import (
	"encoding/json"

	"github.com/parlor/parlor/game/plain"
	"github.com/parlor/parlor/internal/engine"
)

// Verdict is what was checked in a record that holds.
type Verdict struct {
	Game    string `json:"game"`
	Deals   int    `json:"deals"`
	Actions int    `json:"actions"`
	// ActionsChecked is false for a record of an older revision of the rules.
	ActionsChecked bool      `json:"actions_checked"`
	Ending         Ending    `json:"ending"`
	Scores         []float64 `json:"scores"`
	// Hashes holds each deal's, to compare with those seen before play.
	Hashes []string `json:"hashes"`
}

// Replay is one deal as one viewer saw it.
type Replay struct {
	// Scene is the position of the first frame, whose patch is empty.
	Scene  json.RawMessage `json:"scene" tstype:"Position"`
	Frames []Frame         `json:"frames"`
}

// Position is a moment of a deal.
type Position struct {
	View any `json:"view"`
	// Scene is the view laid out for the plain screen, if the game does that.
	Scene  *plain.Scene `json:"scene,omitempty"`
	Scores []float64    `json:"scores"`
	// Talk holds what was said up to the next step. It is absent for a deal in which nothing was said.
	Talk *engine.Talk `json:"talk,omitempty"`
	// Legal is the viewer's open prompt, if any.
	Legal      []string `json:"legal"`
	WaitingFor []int    `json:"waiting_for"`
}

// Frame is a step of a deal, as far as the viewer saw it.
type Frame struct {
	// Step counts the deal's steps from 1, the same for every viewer, so it names a moment.
	Step int `json:"step"`
	// Seat is set for a handover, and for an action that is the viewer's own or open to it.
	Seat     *int     `json:"seat,omitempty"`
	Action   string   `json:"action,omitempty"`
	By       Proxy    `json:"by,omitempty"`
	Handover Handover `json:"handover,omitempty"`
	// Patch turns the last Position into the one after this step.
	Patch  json.RawMessage `json:"patch" tstype:"{ op: 'replace' | 'add' | 'remove'; path: string; value?: unknown }[]"`
	Events []any           `json:"events,omitempty"`
}

// Review is a run of one seat's decisions in a deal, weighed by the coach.
type Review struct {
	// Total is how many there are in the deal.
	Total     int        `json:"total"`
	Decisions []Decision `json:"decisions"`
}

// Decision is one answer, and the game's own Judgement of it.
type Decision struct {
	Step      int    `json:"step"`
	Action    string `json:"action"`
	By        Proxy  `json:"by,omitempty"`
	Judgement any    `json:"judgement"`
}
