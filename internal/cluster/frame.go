package cluster

import (
	"encoding/json"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

// frame is one message on a link. Nodes of two releases meet in a rolling upgrade, so a field or a
// kind may be added, but never changed.
type frame struct {
	From string `json:"from"`
	// Link starts with the name of the node that dialled it, and Seq counts one end's frames from 1.
	Link string `json:"line"`
	Seq  int    `json:"seq"`
	Kind kind   `json:"kind"`
	// Ref ties a reply, or a subscription's messages, to the call.
	Ref int `json:"ref,omitempty"`

	// Client is whose share of the pool the call uses.
	Client string          `json:"client,omitempty"`
	Table  string          `json:"table,omitempty"`
	Key    table.Key       `json:"key,omitempty"`
	Order  string          `json:"order,omitempty"`
	Body   json.RawMessage `json:"body,omitempty"`

	Refusal *game.Refusal `json:"refusal,omitempty"`
	// Owner is set in the reply of a node that does not own the table.
	Owner string `json:"owner,omitempty"`
}

type kind string

const (
	// From either end.
	beat kind = "beat"
	bye  kind = "bye"

	// From the asking end. All but unsubscribe are calls, and get a reply.
	give        kind = "give"
	snapshot    kind = "snapshot"
	hint        kind = "hint"
	subscribe   kind = "subscribe"
	unsubscribe kind = "unsubscribe"

	// From the owning end.
	reply   kind = "reply"
	message kind = "message"
	drop    kind = "drop"
)

// fault is a reply's error, if any.
func (f frame) fault() error {
	switch {
	case f.Refusal != nil:
		return f.Refusal
	case f.Owner != "":
		return runner.Elsewhere{Node: f.Owner}
	}
	return nil
}

// hear acts on the next frame of a link.
func (l *link) hear(f frame) {
	switch f.Kind {
	case beat:
	case reply:
		if waiting, ok := take(l, &l.replies, f.Ref); ok {
			waiting <- f
		}
	case message:
		l.mu.Lock()
		subscriber := l.subscribers[f.Ref]
		l.mu.Unlock()
		if subscriber != nil {
			subscriber.Send(f.Body)
		}
	case drop:
		if subscriber, ok := take(l, &l.subscribers, f.Ref); ok {
			subscriber.Drop(f.fault())
		}
	case unsubscribe:
		if cancel, ok := take(l, &l.cancels, f.Ref); ok {
			go cancel()
		}
	default:
		go l.answer(f)
	}
}

// take removes a ref from one of a link's maps.
func take[Value any](l *link, from *map[int]Value, ref int) (Value, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	value, ok := (*from)[ref]
	delete(*from, ref)
	return value, ok
}
