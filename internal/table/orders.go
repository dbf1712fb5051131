package table

import (
	"fmt"
	"iter"
	"maps"
	"time"
)

// Order is one thing asked of a table. Its Name and Body are enough to ask it again elsewhere.
type Order struct {
	Name string
	Body any
	give func(t *Table, key Key, now time.Time) (any, error)
}

// Give has a table carry out the order of a key's holder. The reply is nil for a bare "done".
func (o Order) Give(t *Table, key Key, now time.Time) (any, error) { return o.give(t, key, now) }

// Answering is the order that plays an action.
func Answering(answer Answer) Order {
	return Order{"actions", answer, func(t *Table, key Key, _ time.Time) (any, error) { return nil, t.Answer(key, answer) }}
}

// Deletion is the name of the order that deletes a table.
const Deletion = "delete"

// input is one kind of order.
type input struct {
	// order makes one from the body that read supplies.
	order func(name string, read func(into any) error) (Order, error)
	// body and reply are zero values.
	body, reply any
}

var inputs = map[string]input{
	"actions":  noReply((*Table).Answer),
	"name":     noReply((*Table).Rename),
	"face":     noReply((*Table).ChooseFace),
	"settings": noReply((*Table).Configure),
	"seats":    noReply((*Table).Seat),
	"stand-in": noReply((*Table).StandIn),
	"chat":     noReply((*Table).Chat),
	"say":      noReply((*Table).Say),
	"react": replying(func(t *Table, key Key, reacting Reacting, _ time.Time) (any, error) {
		return nil, t.React(key, reacting)
	}),
	"ask":      replying(func(t *Table, key Key, request Naming, _ time.Time) (any, error) { return nil, t.Ask(key, request) }),
	"lock":     noReply((*Table).Lock),
	"readmit":  noReply((*Table).Readmit),
	Deletion:   noReply((*Table).Delete),
	"recover":  replying((*Table).Recover),
	"stage":    replying((*Table).OpenStage),
	"start":    forMatch((*Table).Start),
	"end":      forMatch((*Table).End),
	"leave":    noReply(func(t *Table, key Key, _ Once) error { return t.Leave(key) }),
	"join":     replying(func(t *Table, key Key, joining Joining, _ time.Time) (Joined, error) { return t.Join(key, joining) }),
	"transfer": replying((*Table).Transfer),
	"claim":    replying((*Table).Claim),
}

// OrderNames lists all that can be asked of a table.
func OrderNames() iter.Seq[string] { return maps.Keys(inputs) }

// OrderTypes gives values of the types of an order's body and reply. The reply is nil for a bare "done".
func OrderTypes(name string) (body, reply any) { return inputs[name].body, inputs[name].reply }

// ReadOrder makes the order of a name, with the body that read supplies.
func ReadOrder(name string, read func(into any) error) (Order, error) {
	if inputs[name].order == nil {
		return Order{}, fmt.Errorf("there is no order %.40q", name)
	}
	return inputs[name].order(name, read)
}

func replying[Body, Reply any](give func(*Table, Key, Body, time.Time) (Reply, error)) input {
	return input{body: *new(Body), reply: *new(Reply), order: func(name string, read func(any) error) (Order, error) {
		var body Body
		err := read(&body)
		return Order{name, body, func(t *Table, key Key, now time.Time) (any, error) { return give(t, key, body, now) }}, err
	}}
}

// noReply is for an order that has no reply. With a nonce, it counts once.
func noReply[Body interface{ nonce() string }](give func(*Table, Key, Body) error) input {
	return input{body: *new(Body), order: func(name string, read func(any) error) (Order, error) {
		return replying(func(t *Table, key Key, body Body, _ time.Time) (any, error) {
			return nil, t.once(name, key, body.nonce(), func() error { return give(t, key, body) })
		}).order(name, read)
	}}
}

// forMatch is for an order whose body may name the match that it is meant for.
func forMatch(give func(*Table, Key) error) input {
	return noReply(func(t *Table, key Key, order MatchOrder) error {
		if err := t.CheckMatch(order); err != nil {
			return err
		}
		return give(t, key)
	})
}
