package runner

import (
	"context"
	"errors"
	"time"

	"github.com/parlor/parlor/internal/table"
)

// ErrCodeTaken says to try another short code.
var ErrCodeTaken = errors.New("the short code is taken")

// Epoch counts the claims of a table. A new table's is 0.
type Epoch int64

// Elsewhere is the error for a table that another node owns.
type Elsewhere struct{ Node string }

func (e Elsewhere) Error() string { return "the table runs on the node " + e.Node }

// Store keeps tables' entries and packed deals. A write is all or nothing, and returns only once it would survive
// a power cut.
type Store interface {
	// Packs reports whether it takes checkpoints and deals. If not, it is only ever given entries to add.
	Packs() bool
	// Create returns ErrCodeTaken if another table has the code.
	Create(ctx context.Context, id, code string, write table.Write) error
	// Claim makes this runner the table's only writer, or returns Elsewhere. A store that only one
	// runner can open has nothing to do.
	Claim(ctx context.Context, id string) (Epoch, error)
	// Append fails if an entry with one of these numbers exists, or if there has been a later claim.
	Append(ctx context.Context, id string, epoch Epoch, write table.Write) error
	// Entries and Deals are those of a table.Source. What fails its checksum is table.ErrDamaged.
	Entries(ctx context.Context, id string, match int) ([]table.Entry, error)
	Deals(ctx context.Context, id string, match, number int) ([]table.Deal, error)
	// Running lists the tables that play on with nobody at them, and that no other node owns.
	Running(ctx context.Context) ([]string, error)
	// Unpacked lists the tables that still have an older release's entries.
	Unpacked(ctx context.Context) ([]string, error)
	// Find returns the id of the table with a short code, or "".
	Find(ctx context.Context, code string) (string, error)
	Count(ctx context.Context) (int, error)
	// Marked lists the tables that are to be deleted, and that no other node owns.
	Marked(ctx context.Context) ([]string, error)
	// Abandoned lists the tables whose last entry was written before a time, but for those with a match in the
	// ledger of a circle that has been used since.
	Abandoned(ctx context.Context, before time.Time) ([]string, error)
	// Delete removes a table, if it is abandoned since that time and does not run Elsewhere.
	Delete(ctx context.Context, id string, before time.Time) (deleted bool, err error)
}

// Archive is all that is stored of a table, to move it from one store to another.
type Archive struct {
	ID, Code string
	Entries  []DatedEntry
	Deals    []table.Deal
	Running  bool
	// Listing is set for a circle's table.
	Listing *table.Listing
}

// DatedEntry is an entry, and when it was written in Unix seconds.
type DatedEntry struct {
	table.Entry
	WrittenAt int64
}

// Undated is the result of a read of entries, without their times.
func Undated(dated []DatedEntry, err error) (entries []table.Entry, _ error) {
	for _, entry := range dated {
		entries = append(entries, entry.Entry)
	}
	return entries, err
}
