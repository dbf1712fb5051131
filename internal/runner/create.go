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
func (h *Runner) Create(ctx context.Context, setup table.Setup) (string, error) {
	if err := setup.CheckSecret(); err != nil {
		return "", err
	}
	if setup.Circle != "" && h.Circles == nil {
		return "", game.Refuse(table.BadSetup, "circles need a server")
	}
	id := rand.Text()
	if setup.Nonce != "" {
		sum := sha256.Sum256([]byte("table " + setup.Nonce))
		id = base32.StdEncoding.EncodeToString(sum[:])[:idLength]
	}
	id = strings.ToLower(id)
	_, err, _ := h.creating.Do(id, func() (any, error) { return nil, h.create(id, ClientOf(ctx), setup) })
	return id, err
}

func (h *Runner) create(id, client string, setup table.Setup) error {
	for {
		if setup.Nonce != "" {
			if entries, err := (source{ctx: context.Background(), runner: h, id: id}).Entries(table.LatestMatch); err != nil || len(entries) > 0 {
				return err
			}
		}
		code := newCode()
		t, err := table.Create(h.env, setup, code)
		if err != nil {
			return err
		}
		err = h.with(id, t, func(l *liveTable) error {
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
