package circles

import (
	"context"

	"github.com/parlor/parlor/internal/store/blob"
	"github.com/parlor/parlor/internal/table"
)

// InsertResult adds a result unless it is there, or its circle is not.
const InsertResult = `
	INSERT INTO results (circle, id, game, source, ended_at, voided_by, data)
	SELECT id, $2, $3, $4, $5, $6, $7 FROM circles WHERE id = $1 ON CONFLICT DO NOTHING`

// Result is a row of a ledger.
type Result struct {
	table.Result
	// VoidedBy is a member, or "" for a result that counts.
	VoidedBy string
	// HasTable says that its table is still stored.
	HasTable bool
}

// Arguments is the result as InsertResult takes it.
func (r Result) Arguments() []any {
	return []any{r.Circle, r.ID, r.Game, r.Source, r.At, r.VoidedBy, blob.Result(r.Result)}
}

// AddResult is for a result that no table stores.
func (s Store) AddResult(ctx context.Context, r Result) (added bool, err error) {
	return s.changes(ctx, InsertResult, r.Arguments()...)
}

// Void keeps a result from counting, or for by "" lets it count again.
func (s Store) Void(ctx context.Context, circle, id, by string) (found bool, err error) {
	return s.changes(ctx, `UPDATE results SET voided_by = $3 WHERE circle = $1 AND id = $2`, circle, id, by)
}

func (s Store) results(ctx context.Context, rest string, arguments ...any) ([]Result, error) {
	return collect(ctx, s, func(scan Scan, r *Result) error {
		if err := scan(&r.Circle, &r.ID, &r.Game, &r.Source, &r.At, &r.VoidedBy, &r.Data, &r.HasTable); err != nil {
			return err
		}
		return blob.OpenResult(&r.Result)
	}, `SELECT circle, id, game, source, ended_at, voided_by, data, EXISTS (SELECT 1 FROM tables WHERE tables.id = source)
		FROM results WHERE circle = $1 AND `+rest, arguments...)
}

// ResultsFrom lists the results of one table or score sheet, by their ids.
func (s Store) ResultsFrom(ctx context.Context, circle, source string) ([]Result, error) {
	// Not by id alone, for which SQLite would walk the whole ledger in that order.
	return s.results(ctx, `source = $2 ORDER BY length(id), id`, circle, source)
}

// Range is a part of one game's ledger, in Unix milliseconds. To is not in it.
type Range struct {
	Circle, Game string
	From, To     int64
}

// Results lists a range from its end. It also takes in those that ended at To and whose ids come before beforeID.
func (s Store) Results(ctx context.Context, r Range, beforeID string, most int) ([]Result, error) {
	return s.results(ctx, `game = $2 AND ended_at >= $3 AND (ended_at, id) < ($4, $5) ORDER BY ended_at DESC, id DESC LIMIT $6`,
		r.Circle, r.Game, r.From, r.To, beforeID, most)
}

// First is when a range's first result ended, and 0 if it has none.
func (s Store) First(ctx context.Context, r Range) (int64, error) { return s.edge(ctx, r, "") }

// Last is the same for its last.
func (s Store) Last(ctx context.Context, r Range) (int64, error) { return s.edge(ctx, r, "DESC") }

func (s Store) edge(ctx context.Context, r Range, order string) (int64, error) {
	return one[int64](ctx, s, `
		SELECT ended_at FROM results WHERE circle = $1 AND game = $2 AND ended_at >= $3 AND ended_at < $4 ORDER BY ended_at `+order+` LIMIT 1`,
		r.Circle, r.Game, r.From, r.To)
}

// The shifts of the spans, as the triggers have them. The shortest span is 70 minutes, and each is four of the last.
const (
	ShortestShift = 22
	LongestShift  = 38
	ShiftStep     = 2
)

// Span is the results whose times, shifted, are its number.
type Span struct {
	Shift  int
	Number int64
	// Changes counts its results and their voidings.
	Changes int64
	// Sums is what KeepSums was given since the last change, or nil.
	Sums []byte
}

// Spans lists in order those of one length that have a result and reach into a range.
func (s Store) Spans(ctx context.Context, r Range, shift int) ([]Span, error) {
	return collect(ctx, s, func(scan Scan, span *Span) error { return scan(&span.Shift, &span.Number, &span.Changes, &span.Sums) }, `
		SELECT shift, number, changes, sums FROM spans WHERE circle = $1 AND game = $2 AND shift = $3 AND number BETWEEN $4 AND $5 ORDER BY number`,
		r.Circle, r.Game, shift, r.From>>shift, (r.To-1)>>shift)
}

// KeepSums stores spans' sums, but for those that have changed since they were listed.
func (s Store) KeepSums(ctx context.Context, r Range, spans []Span) error {
	each := make([][]any, len(spans))
	for i, span := range spans {
		each[i] = []any{r.Circle, r.Game, span.Shift, span.Number, span.Changes, span.Sums}
	}
	return s.ExecEach(ctx, `UPDATE spans SET sums = $6 WHERE circle = $1 AND game = $2 AND shift = $3 AND number = $4 AND changes = $5`, each)
}

// CountResults is the size of one game's ledger, in which a voiding counts too.
func (s Store) CountResults(ctx context.Context, circle, game string) (int64, error) {
	return one[int64](ctx, s, `SELECT CAST(coalesce(sum(changes), 0) AS bigint) FROM spans WHERE circle = $1 AND game = $2 AND shift = $3`,
		circle, game, LongestShift)
}
