package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

// answer runs another node's call on this node's runner.
func (l *link) answer(call frame) {
	out := frame{Kind: reply, Ref: call.Ref}
	result, err := l.run(call)
	if err == nil && result != nil {
		out.Body, err = json.Marshal(result)
	}
	if elsewhere, moved := errors.AsType[runner.Elsewhere](err); moved {
		out.Owner = elsewhere.Node
	} else if err != nil {
		out.Refusal = l.node.refusalOf(err)
	}
	l.send(out)
}

func (l *link) run(call frame) (_ any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = engine.Panicked(cause)
		}
	}()
	tables, ctx := l.node.runner, runner.WithClient(context.Background(), call.Client)
	if err := l.node.Ready(); err != nil {
		return nil, err
	}
	switch call.Kind {
	case give:
		order, err := table.ReadOrder(call.Order, func(into any) error { return json.Unmarshal(call.Body, into) })
		if err != nil {
			return nil, err
		}
		return tables.Give(ctx, call.Table, call.Key, order)
	case snapshot:
		return tables.Snapshot(call.Table, call.Key)
	case hint:
		return tables.Hint(ctx, call.Table, call.Key)
	case subscribe:
		cancel, err := tables.Subscribe(ctx, call.Table, call.Key, &farSubscriber{l, call.Ref})
		if err == nil && !l.keep(call.Ref, cancel) {
			cancel()
		}
		return nil, err
	}
	return nil, fmt.Errorf("this release knows no call %q", call.Kind)
}

// keep notes how to end a subscription, and is false if the link has ended already.
func (l *link) keep(ref int, cancel func()) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.ended {
		l.cancels[ref] = cancel
	}
	return !l.ended
}

// refusalOf sends on only what was written for a client.
func (n *Node) refusalOf(err error) *game.Refusal {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return refusal
	}
	n.log.Error("another node's request failed", "error", err)
	return errCutOff
}

// farSubscriber is a socket on the node at the other end of a link.
type farSubscriber struct {
	link *link
	ref  int
}

func (s *farSubscriber) Send(data []byte) {
	s.link.send(frame{Kind: message, Ref: s.ref, Body: data})
}

func (s *farSubscriber) Drop(why error) {
	s.link.send(frame{Kind: drop, Ref: s.ref, Refusal: s.link.node.refusalOf(why)})
}
