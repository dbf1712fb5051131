package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/parlor/parlor/internal/runner"
)

// Copy describes a backup.
type Copy struct {
	File   string `json:"file"`
	Tables int    `json:"tables"`
	Bytes  int64  `json:"bytes"`
	// Damaged is the tables that fail their checksums, in the copy as in the database.
	Damaged []Damage `json:"damaged,omitempty"`
	Circles int      `json:"circles,omitempty"`
	// DamagedCircles is the ids of the circles that do.
	DamagedCircles []string `json:"damaged_circles,omitempty"`
}

// Damage names a table, and what is wrong with it.
type Damage struct {
	ID    string `json:"id"`
	Code  string `json:"code"`
	Cause string `json:"cause"`
}

var errExists = errors.New("it exists already, and a backup never overwrites")

// Backup copies a data folder's database as of one instant, even while it is served. The file
// appears only once it is whole, checked and on disk. A damaged table does not keep the others from it.
func Backup(ctx context.Context, folder, file string) (Copy, error) {
	source, err := Find(folder)
	if err != nil {
		return Copy{}, err
	}
	made, err := backUp(ctx, source, file)
	if err != nil {
		return Copy{}, fmt.Errorf("cannot back %s up to %s: %w", source, file, explain(err))
	}
	made.File, made.Bytes = file, sizeOf(file)
	return made, nil
}

func backUp(ctx context.Context, source, file string) (made Copy, err error) {
	if _, err := os.Lstat(file); err == nil {
		return made, errExists
	}
	folder, err := filepath.Abs(filepath.Dir(file))
	if err != nil {
		return made, err
	}
	draft, err := os.CreateTemp(folder, ".parlor-backup-*")
	if err != nil {
		return made, err
	}
	defer os.Remove(draft.Name())
	defer os.Remove(draft.Name() + "-journal")
	if err = copyInto(ctx, source, draft.Name()); err == nil {
		made, err = verify(ctx, draft.Name())
	}
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return made, err
	}
	if err := publish(draft.Name(), file); err != nil {
		return made, err
	}
	// Not every system can sync a folder.
	if entries, err := os.Open(folder); err == nil {
		_, _ = entries.Sync(), entries.Close()
	}
	return made, nil
}

func copyInto(ctx context.Context, source, draft string) error {
	// A log that is being written can look damaged, and a server has checked its own already.
	if err := checkLog(source); err != nil && !isServed(filepath.Dir(source)) {
		return err
	}
	db := connect(source, 1, "mode=ro")
	defer db.Close()
	if err := identify(ctx, db, migrations); err != nil {
		return err
	}
	_, err := db.ExecContext(ctx, `VACUUM INTO ?`, draft)
	return err
}

func isServed(folder string) bool {
	lock, err := lockFolder(folder)
	if err == nil {
		_ = lock.Unlock()
	}
	return errors.Is(err, ErrInUse)
}

// asPresent lets one connection read a database of an earlier schema, which is backed up as it is.
var asPresent = map[int]string{
	1: `CREATE TEMP VIEW tables AS SELECT *, false AS running, ` + noCircle + `;
		CREATE TEMP TABLE deals (table_number, match, number, part, data)`,
	2: `CREATE TEMP VIEW tables AS SELECT *, ` + noCircle,
}

const noCircle = `NULL AS circle, NULL AS listing, NULL AS listed_until, false AS marked FROM main.tables;
	CREATE TEMP TABLE circles (id, version, used_at, erasing, data)`

// readAsPresent prepares a read-only database that has one connection.
func readAsPresent(ctx context.Context, db *sql.DB) error {
	var version int
	err := db.QueryRowContext(ctx, `SELECT max(version_id) FROM goose_db_version`).Scan(&version)
	if err == nil && asPresent[version] != "" {
		_, err = db.ExecContext(ctx, asPresent[version])
	}
	return err
}

func verify(ctx context.Context, draft string) (made Copy, err error) {
	db := connect(draft, 1, "mode=ro", "immutable=1")
	copied := &Store{readers: db}
	defer db.Close()
	if err = findDamage(ctx, db, "integrity_check"); err == nil {
		err = readAsPresent(ctx, db)
	}
	if err == nil {
		made.Circles, made.DamagedCircles, err = copied.Circles().Check(ctx)
	}
	if err != nil {
		return made, err
	}
	err = copied.Archives(ctx, func(archive runner.Archive, damage error) error {
		if made.Tables++; damage != nil {
			made.Damaged = append(made.Damaged, Damage{archive.ID, archive.Code, damage.Error()})
		}
		return nil
	})
	return made, err
}

// publish links rather than renames, because a link fails if the name has been taken meanwhile.
func publish(draft, file string) error {
	if os.Link(draft, file) == nil {
		return nil
	}
	// A memory stick's file system may have no links.
	if _, err := os.Lstat(file); !errors.Is(err, fs.ErrNotExist) {
		return errors.Join(errExists, err)
	}
	return os.Rename(draft, file)
}
