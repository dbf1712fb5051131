package host

import (
	"context"
	"errors"
	"time"

	"github.com/parlor/parlor/internal/table"
)

// LatestMatch asks for the pages that a table loads from.
const LatestMatch = -1

// ErrCodeTaken says to try another short code.
var ErrCodeTaken = errors.New("the short code is taken")

// Store keeps tables' pages. A write is all or nothing, and returns only once it would survive
// a power cut.
type Store interface {
	// Create returns ErrCodeTaken if another table has the code.
	Create(ctx context.Context, id, code string, pages []table.Page) error
	// Append fails if a page with one of these numbers exists.
	Append(ctx context.Context, id string, pages []table.Page) error
	// Pages returns one match's pages in order, and none if there is no such table or match.
	Pages(ctx context.Context, id string, match int) ([]table.Page, error)
	// Find returns the id of the table with a short code, or "".
	Find(ctx context.Context, code string) (string, error)
	Count(ctx context.Context) (int, error)
	// Abandoned lists the tables whose last page was written before a time.
	Abandoned(ctx context.Context, before time.Time) ([]string, error)
	// Delete removes a table, unless a page has been written since that time.
	Delete(ctx context.Context, id string, before time.Time) (deleted bool, err error)
}
