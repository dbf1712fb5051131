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
	// Admit, if set, decides whether a token may open a table, and may complete its set-up.
	Admit func(ctx context.Context, token string, setup *table.Setup) error
}

// Done is the reply of a success that has nothing to say.
var Done = map[string]bool{"ok": true}

// Do returns a value to send as JSON.
func (d Dispatcher) Do(ctx context.Context, c Call, body io.Reader) (any, error) {
	key, seat := table.KeyOf(c.Token), *cmp.Or(c.Seat, new(game.Spectator))
	switch c.Name {
	case "games":
		return d.Runner.Games().Describe()
	case "describe", "tool":
		return d.askGame(ctx, c, body)
	case "create":
		return d.create(ctx, c.Token, body)
	case "snapshot":
		return d.Tables.Snapshot(c.ID, key)
	case "record":
		return d.record(ctx, c)
	case "hint":
		return d.Tables.Hint(ctx, c.ID, key)
	case "verify":
		return runner.Study(ctx, d.Runner, body, record.Verify)
	case "replay":
		return runner.Study(ctx, d.Runner, body, func(games engine.Catalog, r record.Record, budget game.Budget) (record.Replay, error) {
			return record.ReplayOf(games, r, c.Deal, game.Viewer{Seat: seat, Open: c.Open}, budget)
		})
	case "summaries":
		return runner.Study(ctx, d.Runner, body, func(games engine.Catalog, r record.Record, budget game.Budget) ([]any, error) {
			return record.Summaries(games, r, c.Deal, budget)
		})
	case "review":
		return d.Runner.Review(ctx, body, c.Deal, seat, c.Skip)
	}
	order, err := table.ReadOrder(c.Name, func(into any) error { return ReadBody(body, into) })
	if err != nil {
		return nil, err
	}
	reply, err := d.Tables.Give(ctx, c.ID, key, order)
	if reply == nil {
		reply = Done
	}
	return reply, err
}

func (d Dispatcher) create(ctx context.Context, token string, body io.Reader) (created Created, err error) {
	var setup table.Setup
	if err = ReadBody(body, &setup); err == nil && d.Admit != nil {
		err = d.Admit(ctx, token, &setup)
	}
	if err == nil {
		created.ID, err = d.Tables.Create(ctx, setup)
	}
	return created, err
}

// record is anyone's to read, unless the table is a circle's.
func (d Dispatcher) record(ctx context.Context, c Call) (r record.Record, err error) {
	roster, err := d.Runner.RosterOf(ctx, c.ID)
	if key := table.KeyOf(c.Token); roster != nil && roster.Keys[key] == "" {
		// Only the table knows its seats' tokens.
		_, err = d.Tables.Snapshot(c.ID, key)
	}
	if err == nil {
		r, err = d.Runner.Record(ctx, c.ID, cmp.Or(c.Match, table.LatestMatch), c.Deal)
	}
	if roster != nil {
		roster.FillNames(r.Players)
	}
	return r, err
}

func (d Dispatcher) askGame(ctx context.Context, c Call, body io.Reader) (any, error) {
	g, err := d.Runner.Games().Find(c.Game)
	if err != nil {
		return nil, err
	} else if c.Name == "describe" {
		return g.Describe(c.Seats)
	}
	var question json.RawMessage
	if err := ReadBody(body, &question); err != nil {
		return nil, err
	}
	return d.Runner.UseTool(ctx, g, c.Tool, question)
}
