package host

import (
	"cmp"
	"context"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
)

// Record is a match's record (or LatestMatch's), whole or one deal of it.
func (h *Host) Record(ctx context.Context, id string, match, deal int) (_ record.Record, err error) {
	// The replay runs a game's code away from any table's lock.
	defer func() {
		if cause := recover(); cause != nil {
			h.log.Error("cannot replay a match", tableAttr(id), "error", Panicked(cause))
			err = errStopped
		}
	}()
	leave, err := h.replays.enter(ctx)
	if err != nil {
		return record.Record{}, game.Refuse(TryAgain, "the server is busy with other records; try again")
	}
	defer leave()
	pages, err := h.pages(ctx, id, match)
	if err == nil && len(pages) == 0 {
		// Every table has pages from before its first match.
		if pages, err = h.pages(ctx, id, 0); len(pages) > 0 {
			err = game.Refuse(table.NoRecord, "this table has no match %d", match)
		}
		err = cmp.Or[error](err, errNoTable)
	}
	if err != nil {
		return record.Record{}, err
	}
	return table.Record(h.env, pages, deal)
}
