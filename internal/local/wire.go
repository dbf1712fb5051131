package local

import "github.com/parlor/parlor/game"

// Answer is a reply's body, or a refusal.
type Answer struct {
	Value any           `json:"value"`
	Error *game.Refusal `json:"error,omitempty" tstype:"{ code: string; message: string }"`
}

// StoredEntry is a table.Entry as the browser keeps it.
type StoredEntry struct {
	Seq   int    `json:"seq"`
	Match int    `json:"match"`
	Data  string `json:"data"`
}
