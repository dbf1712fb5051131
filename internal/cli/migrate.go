package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/server"
	"github.com/parlor/parlor/internal/store/circles"
	"github.com/parlor/parlor/internal/store/postgres"
	"github.com/parlor/parlor/internal/store/sqlite"
	"github.com/parlor/parlor/internal/table"
)

// migration counts what was found in PostgreSQL exactly as it is in the data folder.
type migration struct {
	Tables  int `json:"tables"`
	Entries int `json:"pages"`
	Deals   int `json:"deals"`
	// Copied leaves out the tables that an earlier run had copied.
	Copied  int `json:"copied"`
	Circles int `json:"circles,omitempty"`
	// Matches is those in the circles' ledgers.
	Matches int `json:"matches,omitempty"`
}

func (done *migration) inWords() string {
	words := fmt.Sprintf("PostgreSQL holds every table, verified (tables: %d, pages: %d, tables copied now: %d).", done.Tables, done.Entries, done.Copied)
	if done.Circles > 0 {
		words += fmt.Sprintf("\nIt holds every circle too (circles: %d, matches in ledgers: %d).", done.Circles, done.Matches)
	}
	return words
}

func migrateCommand() *cobra.Command {
	var data, url string
	var out output
	cmd := &cobra.Command{
		Use:   "migrate",
		Short: "Copy a data folder's tables and circles into PostgreSQL, and verify them",
		Long: "Copy a data folder's tables and circles into PostgreSQL, and read each back to compare it byte for byte.\n\n" +
			"Stop the folder's server first. The folder keeps its tables, and a run that was cut short can be run again.",
		Example: "  parlor migrate --data /var/lib/parlor --postgres postgres://parlor@db/parlor",
		Args:    cobra.NoArgs,
		PreRunE: readEnvironment,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := server.CheckPostgresURL("--postgres", url); err != nil {
				return usageError(err)
			}
			done, err := migrate(untilSignal(cmd.Context()), data, url)
			if err != nil {
				return err
			}
			return out.print(cmd.OutOrStdout(), done, done.inWords())
		},
	}
	declareData(cmd.Flags(), &data)
	cmd.Flags().StringVar(&url, "postgres", "", "the `URL` of the database to copy into")
	out.declare(cmd.Flags())
	return cmd
}

func migrate(ctx context.Context, folder, url string) (done migration, err error) {
	if _, err := sqlite.Find(folder); err != nil {
		return done, err
	}
	from, err := sqlite.Open(ctx, folder)
	if err != nil {
		return done, err
	}
	defer from.Close()
	to, err := postgres.Open(ctx, url)
	if err != nil {
		return done, err
	}
	defer to.Close()
	// Circles come first, so that no table is ever without its own.
	left, err := done.copyCircles(ctx, from.Circles(), to.Circles())
	if err != nil {
		return done, err
	}
	total, err := from.Count(ctx)
	if err != nil {
		return done, err
	}
	bar := newProgress(total, "tables")
	defer bar.clear()
	err = from.Archives(ctx, func(archive runner.Archive, damage error) error {
		if damage != nil {
			left = errors.Join(left, fmt.Errorf("the table %s (code %s) was not copied, though the others were: %w", archive.ID, archive.Code, damage))
			return nil
		}
		added, err := to.Import(ctx, archive)
		if err != nil {
			return fmt.Errorf("cannot copy the table with the code %s, after %d others: %w", archive.Code, done.Tables, err)
		}
		done.Tables, done.Entries, done.Deals = done.Tables+1, done.Entries+len(archive.Entries), done.Deals+len(archive.Deals)
		if added {
			done.Copied++
		}
		bar.step()
		return nil
	})
	return done, cmp.Or(err, left)
}

// copyCircles leaves out those that are damaged, and names them in left.
func (done *migration) copyCircles(ctx context.Context, from, to circles.Store) (left, err error) {
	ids, err := from.IDs(ctx)
	for i := 0; err == nil && i < len(ids); i++ {
		switch matches, fault := from.CopyTo(ctx, to, ids[i]); {
		case errors.Is(fault, table.ErrDamaged):
			left = errors.Join(left, fmt.Errorf("the circle %s was not copied whole, though the others were: %w", ids[i], fault))
		case fault != nil:
			err = fmt.Errorf("cannot copy the circle %s, after %d others: %w", ids[i], done.Circles, fault)
		default:
			done.Circles, done.Matches = done.Circles+1, done.Matches+matches
		}
	}
	return left, err
}
