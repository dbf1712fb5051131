package postgres

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

//go:embed migrations/*.sql
var embedded embed.FS

// schemaVersion is the last migration's. A lease carries it, so that nodes know what the others can read.
const schemaVersion = 3

const upgradeTime = 5 * time.Minute

// PostgreSQL's codes for the faults that have advice of their own.
const (
	insufficientPrivilege = "42501"
	invalidSchemaName     = "3F000"
	duplicateTable        = "42P07"
)

// upgrade makes the schema, or brings it up to date.
func upgrade(ctx context.Context, config *pgx.ConnConfig) error {
	ctx, cancel := context.WithTimeout(ctx, upgradeTime)
	defer cancel()
	db := stdlib.OpenDB(*config)
	defer db.Close()
	// Nodes that start together take turns. A transaction holds the lock, since a pooler may share sessions.
	turn, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer turn.Rollback() //nolint:errcheck // It changes nothing.
	if _, err := turn.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, lock.DefaultLockID); err != nil {
		return err
	}
	// Sub fails only for a malformed name.
	migrations, _ := fs.Sub(embedded, "migrations")
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations, goose.WithTableName("parlor_migrations"))
	if err != nil {
		return err
	}
	if _, err = provider.Up(ctx); err != nil {
		return fmt.Errorf("cannot make Parlor's schema%s: %w", advice(config, err), err)
	}
	version, known, err := provider.GetVersions(ctx)
	if version > known {
		err = errors.Join(err, fmt.Errorf("its schema is version %d, and this release knows %d: upgrade Parlor", version, known))
	}
	return err
}

func advice(config *pgx.ConnConfig, err error) string {
	fault, ok := errors.AsType[*pgconn.PgError](err)
	switch role := (pgx.Identifier{config.User}).Sanitize(); {
	case ok && (fault.Code == insufficientPrivilege || fault.Code == invalidSchemaName):
		return fmt.Sprintf("; the role must be able to create tables, and must own Parlor's: as an administrator, run "+
			"ALTER DATABASE %s OWNER TO %s, or in that database GRANT USAGE, CREATE ON SCHEMA public TO %[2]s",
			pgx.Identifier{config.Database}.Sanitize(), role)
	case ok && fault.Code == duplicateTable:
		return "; give it a database of its own"
	}
	return ""
}
