package table

import "time"

// Input reads the body of one kind of request, and returns what to do to the table with it.
type Input func(read func(into any) error) (Order, error)

// Order gives a table an input from a key's holder, and returns the reply, or nil for a bare "done".
type Order func(t *Table, key Key, now time.Time) (any, error)

// Inputs is all that can be asked of a table, by name. A server and the offline file both use it.
var Inputs = map[string]Input{
	"actions":  plain((*Table).Answer),
	"name":     plain((*Table).Rename),
	"settings": plain((*Table).Configure),
	"seats":    plain((*Table).Seat),
	"stand-in": plain((*Table).StandIn),
	"chat":     plain((*Table).Say),
	"start":    forMatch((*Table).Start),
	"end":      forMatch((*Table).End),
	"leave":    plain(func(t *Table, key Key, _ struct{}) error { return t.Leave(key) }),
	"join":     replying(func(t *Table, _ Key, joining Joining, _ time.Time) (any, error) { return t.JoinOnce(joining) }),
	"transfer": replying(func(t *Table, key Key, _ struct{}, now time.Time) (any, error) { return t.Transfer(key, now) }),
	"claim":    replying(func(t *Table, _ Key, ticket Ticket, now time.Time) (any, error) { return t.Claim(ticket, now) }),
}

func replying[Body any](give func(*Table, Key, Body, time.Time) (any, error)) Input {
	return func(read func(any) error) (Order, error) {
		var body Body
		err := read(&body)
		return func(t *Table, key Key, now time.Time) (any, error) { return give(t, key, body, now) }, err
	}
}

func plain[Body any](give func(*Table, Key, Body) error) Input {
	return replying(func(t *Table, key Key, body Body, _ time.Time) (any, error) { return nil, give(t, key, body) })
}

// forMatch is for an input whose body may name the match that it is meant for.
func forMatch(give func(*Table, Key) error) Input {
	return plain(func(t *Table, key Key, occasion Occasion) error {
		if err := t.CheckOccasion(occasion); err != nil {
			return err
		}
		return give(t, key)
	})
}
