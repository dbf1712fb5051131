package sqlite

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/blob"
	"github.com/parlor/parlor/internal/store/circles"
	"github.com/parlor/parlor/internal/table"
)

// The statements that the writer keeps prepared.
const (
	findTail = `
		SELECT table_number, match, last_page, last_seq FROM matches WHERE ` + ofTable + ` ORDER BY match DESC LIMIT 1`
	insertEntry = `INSERT INTO pages (previous, seq, written_at, data) VALUES (?, ?, ?, ?)`
	moveTail    = `UPDATE matches SET last_page = ?, last_seq = ? WHERE table_number = ? AND match = ?`
)

var errOutOfOrder = errors.New("the entry does not follow the table's last")

// partSize lets eight parts of a deal fill a block.
const partSize = 490

const insertDeal = `
	WITH RECURSIVE parts(part) AS (SELECT 0 UNION ALL SELECT part + 1 FROM parts WHERE (part + 1) * ?5 < length(?4))
	INSERT INTO deals SELECT ?1, ?2, ?3, part, substr(?4, part * ?5 + 1, ?5) FROM parts`

// tail is where a table's next entry goes.
type tail struct {
	table, entry int64
	match, seq   int
}

// Packs is always true.
func (*Store) Packs() bool { return true }

// Claim has nothing to do, because the folder's lock keeps every other runner out.
func (*Store) Claim(context.Context, string) (runner.Epoch, error) { return 0, nil }

// sealed is a write as it is stored. Making it takes no time from the one writer.
func sealed(id string, write table.Write) table.Write {
	write.Entries, write.Deals = slices.Clone(write.Entries), slices.Clone(write.Deals)
	for i, entry := range write.Entries {
		write.Entries[i].Data = blob.Entry(id, entry)
	}
	for i, deal := range write.Deals {
		write.Deals[i].Data = blob.Deal(id, deal)
	}
	return write
}

func (s *Store) Create(ctx context.Context, id, code string, write table.Write) error {
	write, old := sealed(id, write), slices.ContainsFunc(write.Entries, func(entry table.Entry) bool { return entry.Old })
	return s.writer.commit(ctx, func(tx *transaction) error {
		result, err := tx.Exec(`INSERT INTO tables (id, code, unpacked) VALUES (?, ?, ?) ON CONFLICT (code) DO NOTHING`, id, code, old)
		if err != nil {
			return err
		}
		if rows, _ := result.RowsAffected(); rows == 0 {
			return runner.ErrCodeTaken
		}
		if _, err := tx.Exec(`INSERT INTO matches VALUES (last_insert_rowid(), 0, 0, -1)`); err != nil {
			return err
		}
		return tx.store(id, write)
	})
}

func (s *Store) Append(ctx context.Context, id string, _ runner.Epoch, write table.Write) error {
	if write = sealed(id, write); write.Checkpoint {
		defer s.sweepSoon()
	}
	return s.writer.commit(ctx, func(tx *transaction) error { return tx.store(id, write) })
}

func (tx *transaction) store(id string, write table.Write) (err error) {
	at, known := tx.tails[id]
	if !known {
		if err := tx.findTail.QueryRow(id).Scan(&at.table, &at.match, &at.entry, &at.seq); err != nil {
			return err
		}
	}
	writtenAt := time.Now().Unix()
	if write.Unchanged {
		err = tx.QueryRow(`SELECT written_at FROM pages WHERE number = ?`, at.entry).Scan(&writtenAt)
	}
	if err == nil && write.Checkpoint {
		err = tx.pack(&at, write.Deals)
	}
	if err == nil && write.Running != nil {
		_, err = tx.Exec(`UPDATE tables SET running = ?1 WHERE number = ?2 AND running <> ?1`, *write.Running, at.table)
	}
	if l := write.Listing; err == nil && l != nil {
		_, err = tx.Exec(`UPDATE tables SET circle = ?, listing = ?, listed_until = coalesce(nullif(?, 0), listed_until) WHERE number = ?`,
			l.Circle, l.Data, l.Until, at.table)
	}
	if err == nil && write.Result != nil {
		result := circles.Result{Result: *write.Result}
		result.Source = id
		_, err = tx.Exec(circles.InsertResult, result.Arguments()...)
	}
	for i := 0; err == nil && i < len(write.Entries); i++ {
		err = tx.addEntry(&at, write.Entries[i], writtenAt)
	}
	tx.tails[id] = at
	return err
}

func (tx *transaction) addEntry(at *tail, entry table.Entry, writtenAt int64) error {
	if entry.Seq != at.seq+1 {
		return errOutOfOrder
	}
	if entry.Match != at.match {
		if _, err := tx.Exec(`INSERT INTO matches VALUES (?, ?, 0, -1)`, at.table, entry.Match); err != nil {
			return err
		}
		at.match, at.entry = entry.Match, 0
	}
	result, err := tx.insertEntry.Exec(at.entry, entry.Seq, writtenAt, entry.Data)
	if err != nil {
		return err
	}
	// It never fails.
	at.entry, _ = result.LastInsertId()
	at.seq = entry.Seq
	_, err = tx.moveTail.Exec(at.entry, at.seq, at.table, at.match)
	return err
}

// pack adds closed deals, and gives up all of a table's entries to make way for a checkpoint.
func (tx *transaction) pack(at *tail, deals []table.Deal) error {
	for _, deal := range deals {
		if _, err := tx.Exec(insertDeal, at.table, deal.Match, deal.Number, deal.Data, partSize); err != nil {
			return err
		}
	}
	if _, err := tx.Exec(`UPDATE tables SET unpacked = 0 WHERE number = ? AND unpacked`, at.table); err != nil {
		return err
	}
	at.match = -1
	return tx.dropEntries(at.table)
}
