package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"runtime"
	"time"
)

const (
	// maxGroup bounds how long the first write of a group waits for the others.
	maxGroup = 256
	// A commit costs as much CPU as twenty writes, so the busier the last group was, the longer the
	// next is left to grow. A quiet server never waits.
	lingerPerWrite = 500 * time.Microsecond
	longestLinger  = 10 * time.Millisecond
	mostTails      = 50_000
)

var errClosed = errors.New("the database is closed")

// writer commits the writes that queued during the last commit together, so that many tables
// share one sync of the disk.
type writer struct {
	db *sql.DB
	statements
	// tails spares a move the search for its table. It is emptied whenever a transaction fails.
	tails   map[string]tail
	queue   chan pending
	closing chan struct{}
	closed  chan struct{}
}

// statements are those of a move.
type statements struct{ findTail, insertEntry, moveTail *sql.Stmt }

type transaction struct {
	*sql.Tx
	statements
	tails map[string]tail
}

// pending is a write that waits for its commit.
type pending struct {
	do   func(*transaction) error
	done chan error
}

func newWriter(ctx context.Context, db *sql.DB) (*writer, error) {
	w := &writer{db: db, tails: map[string]tail{}, queue: make(chan pending), closing: make(chan struct{}), closed: make(chan struct{})}
	var errs [3]error
	w.findTail, errs[0] = db.PrepareContext(ctx, findTail)
	w.insertEntry, errs[1] = db.PrepareContext(ctx, insertEntry)
	w.moveTail, errs[2] = db.PrepareContext(ctx, moveTail)
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	go w.run()
	return w, nil
}

// commit returns once do's changes are on disk, or undone. It may call do twice.
func (w *writer) commit(ctx context.Context, do func(*transaction) error) error {
	done := make(chan error, 1)
	select {
	case w.queue <- pending{do, done}:
		return <-done
	case <-w.closing:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *writer) run() {
	defer close(w.closed)
	for {
		select {
		case first := <-w.queue:
			// On one core, the other writes cannot queue until they have had a turn.
			runtime.Gosched()
			group := w.gather(first)
			w.commitGroup(group)
			time.Sleep(min(time.Duration(len(group)-2)*lingerPerWrite, longestLinger))
		case <-w.closing:
			return
		}
	}
}

func (w *writer) gather(first pending) []pending {
	group := []pending{first}
	for len(group) < maxGroup {
		select {
		case next := <-w.queue:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

func (w *writer) commitGroup(group []pending) {
	err := w.transact(group)
	for i, member := range group {
		if err != nil && len(group) > 1 {
			// One table's fault must not fail the others.
			member.done <- w.transact(group[i : i+1])
		} else {
			member.done <- err
		}
	}
}

func (w *writer) transact(group []pending) (err error) {
	defer func() {
		if err != nil || len(w.tails) > mostTails {
			clear(w.tails)
		}
	}()
	tx, err := w.db.Begin()
	if err != nil {
		return err
	}
	// The transaction's end closes these.
	prepared := &transaction{tx, statements{tx.Stmt(w.findTail), tx.Stmt(w.insertEntry), tx.Stmt(w.moveTail)}, w.tails}
	for _, member := range group {
		if err := member.do(prepared); err != nil {
			// After a full disk, SQLite has rolled back by itself, and says so here.
			_ = tx.Rollback()
			return err
		}
	}
	return tx.Commit()
}

func (w *writer) close() error {
	close(w.closing)
	<-w.closed
	return errors.Join(w.findTail.Close(), w.insertEntry.Close(), w.moveTail.Close())
}
