package local

import "github.com/parlor/parlor/internal/game"

// Call is a request's route and query. Name is "describe", "tool", "create", "snapshot", "record",
// "hint", a study of a record, or one of a table's inputs.
type Call struct {
	Name  string `json:"name"`
	Game  string `json:"game,omitempty"`
	Tool  string `json:"tool,omitempty"`
	Seats int    `json:"seats,omitempty"`
	ID    string `json:"id,omitempty"`
	Token string `json:"token,omitempty"`
	Match int    `json:"match,omitempty"`
	Deal  int    `json:"deal,omitempty"`
	Seat  *int   `json:"seat,omitempty"`
	Open  bool   `json:"open,omitempty"`
	Skip  int    `json:"skip,omitempty"`
}

// Answer is a reply's body, or a refusal.
type Answer struct {
	Value any           `json:"value"`
	Error *game.Refusal `json:"error,omitempty" tstype:"{ code: string; message: string }"`
}

// StoredPage is a table.Page as the browser keeps it.
type StoredPage struct {
	Seq   int    `json:"seq"`
	Match int    `json:"match"`
	Data  string `json:"data"`
}
