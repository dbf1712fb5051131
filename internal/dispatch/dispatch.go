// Package dispatch carries out the API's calls. The server's routes and the offline file both end here,
// so a call means the same, and is refused in the same words, in either.
package dispatch

import (
	"cmp"
	"context"
	"encoding/json"
	"io"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

// Tables is what only the runner that runs a table can do with it.
type Tables interface {
	Create(ctx context.Context, setup table.Setup) (id string, err error)
	Give(ctx context.Context, id string, key table.Key, order table.Order) (reply any, err error)
	Snapshot(id string, key table.Key) (table.Snapshot, error)
	Hint(ctx context.Context, id string, key table.Key) (any, error)
	Subscribe(ctx context.Context, id string, key table.Key, subscriber runner.Subscriber) (cancel func(), err error)
}

// Dispatcher answers calls.
type Dispatcher struct {
	Runner *runner.Runner
	// Tables is Runner again, or a node that also reaches other nodes' tables.
	Tables Tables
}

// Done is the reply of a success that has nothing to say.
var Done = map[string]bool{"ok": true}

// Do returns a value to send as JSON.
func (d Dispatcher) Do(ctx context.Context, c Call, body io.Reader) (any, error) {
	h, key, seat := d.Runner, table.KeyOf(c.Token), *cmp.Or(c.Seat, new(game.Spectator))
	switch c.Name {
	case "games":
		return describeAll(h.Games())
	case "describe", "tool":
		return askGame(h.Games(), c, body)
	case "create":
		var setup table.Setup
		if err := readBody(body, &setup); err != nil {
			return nil, err
		}
		id, err := d.Tables.Create(ctx, setup)
		return Created{ID: id}, err
	case "snapshot":
		return d.Tables.Snapshot(c.ID, key)
	case "record":
		return h.Record(ctx, c.ID, cmp.Or(c.Match, table.LatestMatch), c.Deal)
	case "hint":
		return d.Tables.Hint(ctx, c.ID, key)
	case "verify":
		return runner.Study(ctx, h, body, record.Verify)
	case "replay":
		return runner.Study(ctx, h, body, func(games engine.Catalog, r record.Record, budget game.Budget) (record.Replay, error) {
			return record.ReplayOf(games, r, c.Deal, game.Viewer{Seat: seat, Open: c.Open}, budget)
		})
	case "summaries":
		return runner.Study(ctx, h, body, func(games engine.Catalog, r record.Record, budget game.Budget) ([]any, error) {
			return record.Summaries(games, r, c.Deal, budget)
		})
	case "review":
		return h.Review(ctx, body, c.Deal, seat, c.Skip)
	}
	order, err := table.ReadOrder(c.Name, func(into any) error { return readBody(body, into) })
	if err != nil {
		return nil, err
	}
	reply, err := d.Tables.Give(ctx, c.ID, key, order)
	if reply == nil {
		reply = Done
	}
	return reply, err
}

func describeAll(games engine.Catalog) (list []engine.Info, err error) {
	for _, g := range games {
		info, err := g.Describe(0)
		if err != nil {
			return nil, err
		}
		list = append(list, info)
	}
	return list, nil
}

func askGame(games engine.Catalog, c Call, body io.Reader) (any, error) {
	g, err := games.Find(c.Game)
	if err != nil {
		return nil, err
	} else if c.Name == "describe" {
		return g.Describe(c.Seats)
	}
	var question json.RawMessage
	if err := readBody(body, &question); err != nil {
		return nil, err
	}
	return g.UseTool(c.Tool, question)
}
