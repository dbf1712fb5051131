package sqlite

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Copy describes a backup.
type Copy struct {
	File   string `json:"file"`
	Tables int    `json:"tables"`
	Bytes  int64  `json:"bytes"`
}

var errExists = errors.New("it exists already, and a backup never overwrites")

// Backup copies a data folder's database as of one instant, even while it is served. The file
// appears only once it is whole, checked and on disk.
func Backup(ctx context.Context, folder, file string) (Copy, error) {
	source := filepath.Join(folder, FileName)
	if _, err := os.Stat(source); err != nil {
		return Copy{}, fmt.Errorf("cannot find a database to back up; name its folder with --data: %w", err)
	}
	tables, err := backUp(ctx, source, file)
	if err != nil {
		return Copy{}, fmt.Errorf("cannot back %s up to %s: %w", source, file, explain(err))
	}
	return Copy{File: file, Tables: tables, Bytes: sizeOf(file)}, nil
}

func backUp(ctx context.Context, source, file string) (tables int, err error) {
	if _, err := os.Lstat(file); err == nil {
		return 0, errExists
	}
	folder, err := filepath.Abs(filepath.Dir(file))
	if err != nil {
		return 0, err
	}
	draft, err := os.CreateTemp(folder, ".parlor-backup-*")
	if err != nil {
		return 0, err
	}
	defer os.Remove(draft.Name())
	defer os.Remove(draft.Name() + "-journal")
	if err = copyInto(ctx, source, draft.Name()); err == nil {
		tables, err = verify(ctx, draft.Name())
	}
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return 0, err
	}
	if err := publish(draft.Name(), file); err != nil {
		return 0, err
	}
	// Not every system can sync a folder.
	if entries, err := os.Open(folder); err == nil {
		_, _ = entries.Sync(), entries.Close()
	}
	return tables, nil
}

func copyInto(ctx context.Context, source, draft string) error {
	db := connect(source, 1, "mode=ro")
	defer db.Close()
	if err := identify(ctx, db, migrations); err != nil {
		return err
	}
	_, err := db.ExecContext(ctx, `VACUUM INTO ?`, draft)
	return err
}

func verify(ctx context.Context, draft string) (tables int, err error) {
	db := connect(draft, 1, "mode=ro", "immutable=1")
	defer db.Close()
	if err := findDamage(ctx, db, "integrity_check"); err != nil {
		return 0, err
	}
	return (&Store{readers: db}).Count(ctx)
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
