// Package local is the API with no network: the same calls on a host in the same program. It is
// what the offline file runs, where net/http would double the size.
package local

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
)

// Do answers a Call, given as JSON, with an Answer as JSON. body is what a request's would be.
func Do(h *host.Host, call, body []byte) []byte {
	var c Call
	var answer Answer
	err := json.Unmarshal(call, &c)
	if err == nil {
		answer.Value, err = c.run(h, body)
	}
	if err != nil {
		answer = Answer{Error: RefusalOf(err)}
	}
	// Views and records always marshal, or no server could send them.
	data, _ := json.Marshal(answer)
	return data
}

// RefusalOf is an error as the page is told it.
func RefusalOf(err error) *game.Refusal {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return refusal
	}
	return &game.Refusal{Code: "bad_request", Message: err.Error()}
}

func (c Call) run(h *host.Host, body []byte) (any, error) {
	key, file := table.KeyOf(c.Token), bytes.NewReader(body)
	read := func(into any) error { return json.Unmarshal(body, into) }
	seat := *cmp.Or(c.Seat, new(game.Spectator))
	switch c.Name {
	case "describe", "tool":
		kind, err := h.Games().Find(c.Game)
		if err != nil {
			return nil, err
		} else if c.Name == "tool" {
			return kind.UseTool(c.Tool, body)
		}
		return kind.Describe(c.Seats)
	case "create":
		var setup table.Setup
		if err := read(&setup); err != nil {
			return nil, err
		}
		return h.Create(setup)
	case "snapshot":
		return h.Snapshot(c.ID, key)
	case "record":
		return h.Record(context.Background(), c.ID, cmp.Or(c.Match, host.LatestMatch), c.Deal)
	case "hint":
		return h.Hint(c.ID, key)
	case "verify":
		return host.Study(h, file, record.Verify)
	case "replay":
		return h.Film(file, c.Deal, game.Viewer{Seat: seat, Open: c.Open})
	case "summaries":
		return h.Summaries(file, c.Deal)
	case "review":
		return h.Review(file, c.Deal, seat, c.Skip)
	}
	order, err := table.ReadOrder(c.Name, read)
	if err != nil {
		return nil, err
	}
	return h.Give(c.ID, key, order)
}
