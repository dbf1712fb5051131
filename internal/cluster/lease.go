package cluster

import (
	"context"
	"time"
)

const (
	// term is how long the tables of a node that has died wait for another.
	term       = 4 * time.Second
	renewEvery = 500 * time.Millisecond
)

// Ready refuses while the lease has lapsed. The store keeps a former owner from writing, and this
// keeps it from showing what another node has moved on from.
func (n *Node) Ready() error {
	if until := n.heldUntil.Load(); until == nil || time.Now().After(*until) {
		return errLapsed
	}
	return nil
}

func (n *Node) keepLease(ctx context.Context) {
	wasHeld := n.heldUntil.Load() != nil
	err := n.renew(ctx)
	switch {
	case err == nil && !wasHeld:
		n.log.Info("the lease is held again")
	case err != nil && wasHeld && n.Ready() != nil:
		n.log.Error("the lease has lapsed, and moves are refused until it is renewed", "error", err)
		n.letGo()
	}
}

func (n *Node) renew(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, term/2)
	defer cancel()
	// Counted from before the request, so that it ends here before it ends in the store.
	until := time.Now().Add(term)
	unbroken, err := n.lease.Renew(ctx, term)
	if err != nil {
		return err
	}
	if !unbroken || n.Ready() != nil {
		n.letGo()
	}
	n.heldUntil.Store(&until)
	return nil
}

// letGo drops every table, since any of them may have gone to another node.
func (n *Node) letGo() {
	n.heldUntil.Store(nil)
	n.runner.Forget(errLapsed)
}
