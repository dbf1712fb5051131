package host

import (
	"context"

	"github.com/parlor/parlor/internal/table"
)

// LatestMatch asks for the pages that a table loads from.
const LatestMatch = -1

// Store keeps tables' pages. A write is all or nothing, and returns only once it would survive
// a power cut.
type Store interface {
	Create(ctx context.Context, id string, pages []table.Page) error
	// Append fails if a page with one of these numbers exists.
	Append(ctx context.Context, id string, pages []table.Page) error
	// Pages returns one match's pages in order, and none if there is no such table or match.
	Pages(ctx context.Context, id string, match int) ([]table.Page, error)
}
