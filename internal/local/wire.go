package local

import "github.com/parlor/parlor/internal/game"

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
