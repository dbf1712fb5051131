package postgres

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/blob"
	"github.com/parlor/parlor/internal/table"
)

var errFenced = errors.New("the table has been claimed again, or deleted")

// durable is always true, and makes its statement wait for the disk whatever the server's default.
// A setting for the session would not outlast a pooler that lends connections by the transaction.
const durable = `(current_setting('synchronous_commit') <> 'off' OR set_config('synchronous_commit', 'on', true) = 'on')`

// The parts of a write, for the table that its statement's head calls "target".
const (
	insertEntries = `
		INSERT INTO pages (table_number, seq, match, written_at, data)
		SELECT number, seq, match, coalesce(nullif(written_at, 0), ` + lastWritten + `), data
		FROM target, unnest(@seqs::integer[], @matches::integer[], @times::bigint[], @pages::bytea[]) AS page (seq, match, written_at, data)`
	withDeals = `, packed AS (
		INSERT INTO deals SELECT target.number, deal.*
		FROM target, unnest(@deal_matches::integer[], @deal_numbers::integer[], @deals::bytea[]) AS deal)`
	// changed is the head's assignments to the table's own row.
	changed = `running = coalesce(@running, running), listing = coalesce(@listing, listing), listed_until = coalesce(nullif(@until::bigint, 0), listed_until)`
	// withResult adds nothing for a circle that has been deleted.
	withResult = `, counted AS (
		INSERT INTO results (circle, id, game, source, ended_at, data)
		SELECT circles.id, @result_id, @game, @id, @ended_at, @result FROM target, circles WHERE circles.id = @result_circle
		ON CONFLICT DO NOTHING)`
	isOwned = `id = @id AND epoch = @epoch AND owner = @node AND ` + durable
)

// Each of these locks the table's row, so that a claim comes wholly before it or wholly after.
const (
	// addEntry is the usual move, and is kept plain because behind a pooler it is planned each time.
	addEntry = `
		INSERT INTO pages (table_number, seq, match, written_at, data)
		SELECT number, $4, $5, $6, $7 FROM tables WHERE id = $1 AND epoch = $2 AND owner = $3 AND ` + durable + ` FOR SHARE`
	addEntries = `
		WITH target AS (UPDATE tables SET ` + changed + ` WHERE ` + isOwned + ` RETURNING number)` + withResult + insertEntries
	addCheckpoint = `
		WITH target AS (UPDATE tables SET ` + changed + `, unpacked = false WHERE ` + isOwned + ` RETURNING number),
		dropped AS (DELETE FROM pages WHERE table_number = (TABLE target) AND seq < (@seqs::integer[])[1])` + withDeals + withResult + insertEntries
)

// insertTable adds nothing if the id or the code is taken.
const insertTable = `
	WITH target AS (
		INSERT INTO tables (id, code, owner, sealed_epoch, running, unpacked, imported_seq, circle, listing, listed_until, circle_epoch)
		SELECT @id, @code, @node, 0, coalesce(@running, false), @unpacked, @imported, @circle, @listing, @until, 0 WHERE ` + durable + `
		ON CONFLICT DO NOTHING RETURNING number)` + withDeals + insertEntries

// arguments names a table's rows for those statements. An entry written at 0 is as old as the last.
func arguments(node string, archive runner.Archive, running *bool) pgx.NamedArgs {
	var seqs, matches, times, dealMatches, dealNumbers []int64
	var entries, deals [][]byte
	for _, entry := range archive.Entries {
		seqs, matches = append(seqs, int64(entry.Seq)), append(matches, int64(entry.Match))
		times, entries = append(times, entry.WrittenAt), append(entries, blob.Entry(archive.ID, entry.Entry))
	}
	for _, deal := range archive.Deals {
		dealMatches, dealNumbers = append(dealMatches, int64(deal.Match)), append(dealNumbers, int64(deal.Number))
		deals = append(deals, blob.Deal(archive.ID, deal))
	}
	named := pgx.NamedArgs{
		"id": archive.ID, "code": archive.Code, "node": node, "running": running, "imported": nil,
		"unpacked": slices.ContainsFunc(archive.Entries, func(entry runner.DatedEntry) bool { return entry.Old }),
		"seqs":     seqs, "matches": matches, "times": times, "pages": entries,
		"deal_matches": dealMatches, "deal_numbers": dealNumbers, "deals": deals,
	}
	// A name that is left out stands for NULL.
	if l := archive.Listing; l != nil {
		named["circle"], named["listing"], named["until"] = l.Circle, l.Data, l.Until
	}
	return named
}

func (s *Store) argumentsOf(id, code string, write table.Write) pgx.NamedArgs {
	archive, now := runner.Archive{ID: id, Code: code, Deals: write.Deals, Listing: write.Listing}, time.Now().Unix()
	if write.Unchanged {
		now = 0
	}
	for _, entry := range write.Entries {
		archive.Entries = append(archive.Entries, runner.DatedEntry{Entry: entry, WrittenAt: now})
	}
	named := arguments(s.node, archive, write.Running)
	if r := write.Result; r != nil {
		named["result_circle"], named["result_id"], named["game"], named["ended_at"], named["result"] = r.Circle, r.ID, r.Game, r.At, blob.Result(*r)
	}
	return named
}

// Packs is always true.
func (*Store) Packs() bool { return true }

func (s *Store) Create(ctx context.Context, id, code string, write table.Write) error {
	added, err := s.exec(ctx, insertTable, s.argumentsOf(id, code, write))
	if err == nil && added == 0 {
		return runner.ErrCodeTaken
	}
	return err
}

func (s *Store) Append(ctx context.Context, id string, epoch runner.Epoch, write table.Write) (err error) {
	var added int64
	if entry := write.Entries[0]; len(write.Entries) == 1 && write.Running == nil && write.Listing == nil && write.Result == nil && !write.Checkpoint {
		added, err = s.exec(ctx, addEntry, id, epoch, s.node, entry.Seq, entry.Match, time.Now().Unix(), blob.Entry(id, entry))
	} else {
		statement, named := addEntries, s.argumentsOf(id, "", write)
		if named["epoch"] = epoch; write.Checkpoint {
			statement = addCheckpoint
		}
		added, err = s.exec(ctx, statement, named)
	}
	if err == nil && added == 0 {
		return errFenced
	}
	return err
}
