package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"maps"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

// mostHops is how many nodes a request tries while a table changes hands.
const mostHops = 4

// Create opens a table on this node.
func (n *Node) Create(ctx context.Context, setup table.Setup) (string, error) {
	if err := n.Ready(); err != nil {
		return "", err
	}
	return n.runner.Create(ctx, setup)
}

func (n *Node) Give(ctx context.Context, id string, key table.Key, order table.Order) (any, error) {
	return route(n, id, func() (any, error) { return n.runner.Give(ctx, id, key, order) }, func(l *link) (any, error) {
		body, err := json.Marshal(order.Body)
		if err == nil {
			body, err = l.call(l.newRef(), frame{Kind: give, Client: runner.ClientOf(ctx), Table: id, Key: key, Order: order.Name, Body: body}, nil)
		}
		if err != nil || body == nil {
			return nil, err
		}
		return new(json.RawMessage(body)), nil
	})
}

func (n *Node) Snapshot(id string, key table.Key) (table.Snapshot, error) {
	return route(n, id, func() (table.Snapshot, error) { return n.runner.Snapshot(id, key) }, func(l *link) (table.Snapshot, error) {
		// The view stays as the owner wrote it.
		seen := table.Snapshot{View: new(json.RawMessage)}
		body, err := l.call(l.newRef(), frame{Kind: snapshot, Table: id, Key: key}, nil)
		if err == nil {
			err = json.Unmarshal(body, &seen)
		}
		return seen, err
	})
}

func (n *Node) Hint(ctx context.Context, id string, key table.Key) (any, error) {
	return route(n, id, func() (any, error) { return n.runner.Hint(ctx, id, key) }, func(l *link) (any, error) {
		return l.call(l.newRef(), frame{Kind: hint, Client: runner.ClientOf(ctx), Table: id, Key: key}, nil)
	})
}

func (n *Node) Subscribe(ctx context.Context, id string, key table.Key, subscriber runner.Subscriber) (cancel func(), err error) {
	return route(n, id, func() (func(), error) { return n.runner.Subscribe(ctx, id, key, subscriber) }, func(l *link) (func(), error) {
		ref := l.newRef()
		cancel := func() {
			take(l, &l.subscribers, ref)
			l.send(frame{Kind: unsubscribe, Ref: ref})
		}
		if _, err := l.call(ref, frame{Kind: subscribe, Client: runner.ClientOf(ctx), Table: id, Key: key}, subscriber); err != nil {
			cancel()
			return nil, err
		}
		return cancel, nil
	})
}

// route does something to a table here, or on the link to its owner.
func route[Result any](n *Node, id string, here func() (Result, error), there func(*link) (Result, error)) (result Result, err error) {
	n.mu.Lock()
	owner := n.owners[id]
	n.mu.Unlock()
	for range mostHops {
		if owner != "" && owner != n.lease.Node() {
			result, err = there(n.linkTo(owner))
		} else if err = n.Ready(); err == nil {
			result, err = here()
		}
		elsewhere, moved := errors.AsType[runner.Elsewhere](err)
		if !moved {
			// Only the store can say whether an owner that refuses is still the owner.
			if refusal, ok := errors.AsType[*game.Refusal](err); ok && refusal.Code == runner.TryAgain {
				n.noteOwner(id, "")
			}
			return result, err
		}
		owner = elsewhere.Node
		n.noteOwner(id, owner)
	}
	return result, errCutOff
}

func (n *Node) noteOwner(id, owner string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.owners[id] = owner
}

func (n *Node) forgetOwners(stale func(id, owner string) bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	maps.DeleteFunc(n.owners, stale)
}

func (l *link) newRef() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.refs++
	return l.refs
}

// call waits for the reply, or the end of the link. A subscriber hears all else that has the ref.
func (l *link) call(ref int, f frame, subscriber runner.Subscriber) (json.RawMessage, error) {
	replied := make(chan frame, 1)
	l.mu.Lock()
	if l.ended {
		l.mu.Unlock()
		return nil, errCutOff
	}
	if l.replies[ref] = replied; subscriber != nil {
		l.subscribers[ref] = subscriber
	}
	l.mu.Unlock()
	f.Ref = ref
	l.send(f)
	f = <-replied
	return f.Body, f.fault()
}
