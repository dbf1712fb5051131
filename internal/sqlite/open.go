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

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // The driver.
)

// FileName is the database's name in a data folder.
const FileName = "parlor.db"

//go:embed migrations/*.sql
var migrations embed.FS

// Store is a host.Store.
type Store struct {
	readers *sql.DB
	writer  *writer
}

// Open opens a data folder's database, and makes or upgrades it as needed.
func Open(ctx context.Context, folder string) (*Store, error) {
	// The database holds every hand in play.
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	path := filepath.Join(folder, FileName)
	db := connect(path, 1, "_pragma=journal_mode(WAL)", "_pragma=synchronous(FULL)", "_txlock=immediate")
	writer, err := upgradeAndWrite(ctx, db)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, err), db.Close())
	}
	const readers = 4
	return &Store{readers: connect(path, readers, "_pragma=query_only(1)"), writer: writer}, nil
}

func upgradeAndWrite(ctx context.Context, db *sql.DB) (*writer, error) {
	files, _ := fs.Sub(migrations, "migrations")
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return nil, err
	}
	if _, err := provider.Up(ctx); err != nil {
		return nil, err
	}
	return newWriter(ctx, db)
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
	return db
}

// Close finishes the writes in progress, and folds the write-ahead log into the file.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.writer.close()) }
