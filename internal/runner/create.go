package runner

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/table"
)

// idLength is that of rand.Text.
const idLength = 26

// Create stores a new table, and returns its id, which cannot be guessed. A set-up that is sent
// again with its nonce finds the same table, since the id is derived from that.
func (r *Runner) Create(ctx context.Context, setup table.Setup) (string, error) {
	if err := setup.CheckSecret(); err != nil {
		return "", err
	}
	if setup.Circle != "" && r.Circles == nil {
		return "", game.Refuse(table.BadSetup, "circles need a server")
	}
	id := idFor(setup)
	_, err, _ := r.creating.Do(id, func() (any, error) { return nil, r.create(id, ClientOf(ctx), setup) })
	return id, err
}

func idFor(setup table.Setup) string {
	if setup.Nonce == "" {
		return strings.ToLower(rand.Text())
	}
	sum := sha256.Sum256([]byte("table " + setup.Nonce))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:idLength])
}

// IsRepeat reports whether a set-up's nonce has made a table already, on any node.
func (r *Runner) IsRepeat(ctx context.Context, setup table.Setup) (bool, error) {
	if setup.Nonce == "" {
		return false, nil
	}
	entries, err := source{ctx: ctx, runner: r, id: idFor(setup)}.Entries(table.LatestMatch)
	return len(entries) > 0, err
}

func (r *Runner) create(id, client string, setup table.Setup) error {
	for {
		if repeat, err := r.IsRepeat(context.Background(), setup); err != nil || repeat {
			return err
		}
		code := newCode()
		t, err := table.Create(r.env, setup, code)
		if err != nil {
			return err
		}
		err = r.with(id, t, func(l *liveTable) error {
			if l.table != t {
				// Another node has stored it meanwhile.
				return nil
			}
			l.client = client
			return l.create(code)
		})
		if !errors.Is(err, ErrCodeTaken) {
			return err
		}
	}
}
