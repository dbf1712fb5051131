// Package sqlite stores tables in one SQLite file.
package sqlite

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
)

// FileName is the database's name in a data folder.
const FileName = "parlor.db"

// Find is the path of a data folder's database, for a command that must not make an empty one, as Open would.
func Find(folder string) (string, error) {
	path := filepath.Join(folder, FileName)
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("cannot find a database; name its folder with --data: %w", err)
	}
	return path, nil
}

const lockName = "parlor.lock"

// ErrInUse is why a second process cannot open a data folder.
var ErrInUse = errors.New("another Parlor is using the data folder")

//go:embed migrations/*.sql
var embedded embed.FS

// Sub fails only for a malformed name.
var migrations, _ = fs.Sub(embedded, "migrations")

// Store is a runner.Store.
type Store struct {
	// CheckedWhole is false if the database was too large to search all of it for damage on opening.
	CheckedWhole bool

	lock    *flock.Flock
	readers *sql.DB
	writer  *writer
	sweeper sweeper
}

// Open takes a data folder for this process alone, and makes or upgrades its database as needed.
// A database that is damaged, foreign or newer is refused before anything is written to it.
func Open(ctx context.Context, folder string) (*Store, error) {
	return openWith(ctx, folder, migrations)
}

func openWith(ctx context.Context, folder string, schema fs.FS) (*Store, error) {
	lock, err := lockFolder(folder)
	if err != nil {
		return nil, err
	}
	s, path := &Store{lock: lock}, filepath.Join(folder, FileName)
	if s.CheckedWhole, err = inspect(ctx, path, schema); err == nil {
		s.writer, err = upgradeAndWrite(ctx, path, schema)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, err), lock.Unlock())
	}
	const readers = 4
	s.readers = connect(path, readers, "_pragma=query_only(1)")
	s.sweepSoon()
	return s, nil
}

// lockFolder takes a lock that the system frees when the process ends, however it ends.
func lockFolder(folder string) (*flock.Flock, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	lock := flock.New(filepath.Join(folder, lockName))
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot lock the data folder: %w", err)
	case !locked:
		return nil, fmt.Errorf("%w %s; stop it, or choose another folder with --data", ErrInUse, folder)
	}
	return lock, nil
}

// writing is the settings of the connection that writes.
var writing = []string{
	"_pragma=journal_mode(WAL)", "_pragma=synchronous(FULL)", "_txlock=immediate",
	// On macOS a plain sync stops at the drive's cache.
	"_pragma=fullfsync(1)",
	// Deleted chat and erased names are overwritten.
	"_pragma=secure_delete(ON)",
	// The log grows while a backup reads, and would never shrink again.
	"_pragma=journal_size_limit(16777216)",
}

func upgradeAndWrite(ctx context.Context, path string, schema fs.FS) (w *writer, err error) {
	// The database holds every hand in play, and SQLite would let every user read it.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	db := connect(path, 1, writing...)
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, schema)
	if err == nil {
		_, err = provider.Up(ctx)
	}
	if err == nil {
		w, err = newWriter(ctx, db)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return w, nil
}

func connect(path string, connections int, settings ...string) *sql.DB {
	absolute, _ := filepath.Abs(path)
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: strings.Join(append([]string{"_pragma=busy_timeout(5000)"}, settings...), "&"),
	}
	// Open fails only for an unknown driver; the file is opened on first use.
	db, _ := sql.Open("sqlite", address.String())
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

// Close finishes the writes in progress, and folds the write-ahead log into the file.
func (s *Store) Close() error {
	if s.lock == nil {
		// The rest is for the server beside which it was opened.
		return errors.Join(s.readers.Close(), s.writer.close(), s.writer.db.Close())
	}
	// With a full disk it fails, and the next start sweeps again.
	_ = s.sweep()
	err := errors.Join(s.readers.Close(), s.writer.close())
	shrink(s.writer.db)
	return errors.Join(err, s.writer.db.Close(), s.lock.Unlock())
}

// shrinkTime bounds what shrinking adds to a stop.
const shrinkTime = 3 * time.Second

// shrink gives the space back if a fifth of the file is free, as it is after packing. If that fails
// or takes too long, the file stays as it was.
func shrink(db *sql.DB) {
	ctx, cancel := context.WithTimeout(context.Background(), shrinkTime)
	defer cancel()
	var sparse bool
	if db.QueryRowContext(ctx, `SELECT freelist_count * 5 > page_count FROM pragma_freelist_count, pragma_page_count`).Scan(&sparse) == nil && sparse {
		_, _ = db.ExecContext(ctx, `VACUUM`)
	}
}
