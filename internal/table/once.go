package table

import (
	"crypto/sha256"
	"encoding/base64"
	"slices"

	"github.com/parlor/parlor/game"
)

const (
	// KeptNonces is how many of its latest orders a table knows again.
	KeptNonces = 256
	// minSecret keeps out counters and dates where a nonce is as good as the secret that it is answered with.
	minSecret = 32
)

func (o Once) nonce() string { return o.Nonce }

// CheckSecret refuses a nonce that could be guessed. None at all passes.
func (o Once) CheckSecret() error {
	if o.Nonce != "" && len(o.Nonce) < minSecret {
		return game.Refuse(BadNonce, "a nonce has at least %d random characters, not %d", minSecret, len(o.Nonce))
	}
	return nil
}

// receipt stands for an order that was carried out. It is stored in the same entry as the order's effect,
// so it holds after a restart and on any node.
type receipt string

func receiptOf(order string, key Key, nonce string) receipt {
	sum := sha256.Sum256([]byte(order + " " + string(key) + " " + nonce))
	return receipt(base64.RawStdEncoding.EncodeToString(sum[:9]))
}

// once carries an order out, unless it has been. A repeat succeeds even if the order has ended its token.
func (t *Table) once(order string, key Key, nonce string, give func() error) error {
	if nonce == "" {
		return give()
	}
	done := receiptOf(order, key, nonce)
	if slices.Contains(t.receipts, done) {
		return nil
	}
	err := give()
	if err == nil {
		t.write(op{Receipts: []receipt{done}})
	}
	return err
}

// Latest is a new list of the last so many items, since snapshots and stored rooms hold the old one.
func Latest[Item any](most int, old []Item, added ...Item) []Item {
	all := slices.Concat(old, added)
	return all[max(0, len(all)-most):]
}
