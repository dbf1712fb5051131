package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"time"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

const (
	// applicationID is what the first migration sets.
	applicationID = 0x50726c72
	// smallestPage divides the size of every whole database.
	smallestPage = 512
	// checkTime bounds the search for damage, so that a large database starts as quickly as a small one.
	checkTime = 400 * time.Millisecond
)

var (
	errDamaged = errors.New("the database is damaged")
	errForeign = errors.New("the file is not a Parlor database")
	errNewer   = errors.New("the database was written by a newer Parlor")
)

// inspect refuses a database that this release must not write to. It only reads.
func inspect(ctx context.Context, path string, schema fs.FS) (checkedWhole bool, err error) {
	defer func() { err = explain(err) }()
	size, logSize := sizeOf(path), sizeOf(path+"-wal")
	switch {
	case size == 0 && logSize > 0:
		// SQLite would delete the log, which may be all that is left.
		return false, fmt.Errorf("%w (it is missing or empty, but its write-ahead log is not)", errDamaged)
	case size == 0:
		return true, nil
	}
	if err := checkLog(path); err != nil {
		return false, err
	}
	settings := []string{"mode=ro"}
	if logSize == 0 {
		// Even a reader would otherwise make a log beside it.
		settings = append(settings, "immutable=1")
	}
	db := connect(path, 1, settings...)
	defer db.Close()
	if err := identify(ctx, db, schema); err != nil {
		return false, err
	}
	if logSize == 0 && size%smallestPage != 0 {
		return false, fmt.Errorf("%w (it ends in the middle of a page)", errDamaged)
	}
	boxed, cancel := context.WithTimeout(ctx, checkTime)
	defer cancel()
	err = findDamage(boxed, db, "quick_check")
	if err != nil && boxed.Err() != nil && !errors.Is(err, errDamaged) {
		return false, ctx.Err()
	}
	return true, err
}

// sizeOf is 0 for a file that cannot be seen. Opening it then gives the cause.
func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

func identify(ctx context.Context, db *sql.DB, schema fs.FS) error {
	var id, objects, version int
	err := db.QueryRowContext(ctx, `
		SELECT application_id, (SELECT count(*) FROM sqlite_schema WHERE name NOT IN ('goose_db_version', 'sqlite_sequence'))
		FROM pragma_application_id`).Scan(&id, &objects)
	switch {
	case err != nil:
		return err
	case id == 0 && objects == 0:
		// A first start was cut short.
		return nil
	case id != applicationID:
		return errForeign
	}
	if err := db.QueryRowContext(ctx, `SELECT max(version_id) FROM goose_db_version`).Scan(&version); err != nil {
		return err
	}
	// Migrations are numbered from 1 without gaps.
	known, err := fs.Glob(schema, "*.sql")
	if version > len(known) {
		return fmt.Errorf("%w (its schema is version %d, and this release knows %d)", errNewer, version, len(known))
	}
	return err
}

// findDamage runs one of SQLite's checks as far as its first finding.
func findDamage(ctx context.Context, db *sql.DB, check string) error {
	var finding string
	if err := db.QueryRowContext(ctx, "PRAGMA "+check+"(1)").Scan(&finding); err != nil || finding == "ok" {
		return err
	}
	return fmt.Errorf("%w (%s)", errDamaged, finding[strings.LastIndex(finding, "\n")+1:])
}

// codeOf is SQLite's primary code for an error, and 0 for any other.
func codeOf(err error) int {
	if fault, ok := errors.AsType[*driver.Error](err); ok {
		return fault.Code() & 0xff
	}
	return 0
}

func isCorrupt(err error) bool { return codeOf(err) == codes.SQLITE_CORRUPT }

// explain adds what to do about a refused database.
func explain(err error) error {
	if isCorrupt(err) {
		err = fmt.Errorf("%w (%w)", errDamaged, err)
	} else if codeOf(err) == codes.SQLITE_NOTADB {
		err = fmt.Errorf("%w, or its start is damaged", errForeign)
	}
	switch {
	case errors.Is(err, errLostMoves):
		return fmt.Errorf("%w. The files were left untouched: restore a backup, or serve once with --accept-loss to go on without those moves", err)
	case errors.Is(err, errDamaged), errors.Is(err, errForeign):
		return fmt.Errorf("%w. It was left untouched: restore a backup, or choose another folder with --data", err)
	case errors.Is(err, errNewer):
		return fmt.Errorf("%w. It was left untouched: upgrade Parlor", err)
	}
	return err
}
