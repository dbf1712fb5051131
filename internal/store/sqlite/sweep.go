package sqlite

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"time"
)

const (
	// sweepDelay lets many tables' replaced entries go together. They share the file's blocks, so deleting
	// each table's at once would write every block many times.
	sweepDelay = 5 * time.Second
	// sweepSize bounds how long a move waits behind a sweep.
	sweepSize = 256
)

// sweeper is the state of the deletion of replaced entries.
type sweeper struct {
	// running is held for a whole sweep.
	running sync.Mutex

	mu  sync.Mutex
	due *time.Timer
}

// dropEntries takes all of a table's entries from it, and leaves them to the next sweep.
func (tx *transaction) dropEntries(number int64) error {
	_, err := tx.Exec(`
		INSERT INTO replaced SELECT last_page, last_seq FROM matches WHERE table_number = ?1 AND last_page <> 0;
		DELETE FROM matches WHERE table_number = ?1`, number)
	return err
}

func (s *Store) sweepSoon() {
	s.sweeper.mu.Lock()
	defer s.sweeper.mu.Unlock()
	if s.sweeper.due == nil {
		// What a failed sweep leaves, the next one takes.
		s.sweeper.due = time.AfterFunc(sweepDelay, func() { _ = s.sweep() })
	}
}

// sweep deletes the replaced entries, the oldest first. So a chain that a kill leaves half deleted
// can still be followed from its last entry.
func (s *Store) sweep() error {
	s.sweeper.running.Lock()
	defer s.sweeper.running.Unlock()
	s.sweeper.mu.Lock()
	if s.sweeper.due != nil {
		s.sweeper.due.Stop()
	}
	s.sweeper.due = nil
	s.sweeper.mu.Unlock()

	ctx := context.Background()
	numbers, err := collect(ctx, s, scanOne[int64], withChain(`(SELECT 0 AS match, * FROM replaced)`)+` SELECT number FROM chain WHERE number <> 0`)
	slices.Sort(numbers)
	for some := range slices.Chunk(numbers, sweepSize) {
		// Numbers always marshal.
		list, _ := json.Marshal(some)
		err := s.writer.commit(ctx, func(tx *transaction) error {
			_, err := tx.Exec(`
				DELETE FROM pages WHERE number IN (SELECT value FROM json_each(?1));
				DELETE FROM replaced WHERE last_page <= ?2 AND NOT EXISTS (SELECT 1 FROM pages WHERE number = last_page)`, string(list), some[len(some)-1])
			return err
		})
		if err != nil {
			return err
		}
	}
	return err
}
