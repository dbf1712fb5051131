package httpapi

import (
	"net/http"
	"time"

	"github.com/parlor/parlor/internal/table"
)

// input is the handler of a route that gives a table one input, read from the body.
func input[Body, Result any](s *server, give func(*table.Table, table.Key, Body) (Result, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		key, err := keyOf(r)
		if err != nil {
			return err
		}
		var body Body
		if err := readBody(w, r, &body); err != nil {
			return err
		}
		var result Result
		err = s.host.Update(r.PathValue("id"), func(t *table.Table) (err error) {
			result, err = give(t, key, body)
			return err
		})
		if err != nil {
			return err
		}
		return reply(w, http.StatusOK, result)
	}
}

// order is input for a route whose reply has nothing to say.
func order[Body any](s *server, give func(*table.Table, table.Key, Body) error) handler {
	return input(s, func(t *table.Table, key table.Key, body Body) (any, error) { return done, give(t, key, body) })
}

// bareOrder is order for a route that needs no body.
func bareOrder(s *server, give func(*table.Table, table.Key) error) handler {
	return order(s, func(t *table.Table, key table.Key, _ struct{}) error { return give(t, key) })
}

// matchOrder is bareOrder for a route whose body may name the match that it is meant for.
func matchOrder(s *server, give func(*table.Table, table.Key) error) handler {
	return order(s, func(t *table.Table, key table.Key, occasion table.Occasion) error {
		if err := t.CheckOccasion(occasion); err != nil {
			return err
		}
		return give(t, key)
	})
}

// rationed is for the routes that store a whole room. Unlike moves, nothing else bounds them.
func (s *server) rationed(handle handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := s.guard.order(s.clientOf(r)); err != nil {
			return err
		}
		return handle(w, r)
	}
}

func join(t *table.Table, _ table.Key, joining table.Joining) (table.Joined, error) {
	return t.JoinOnce(joining)
}

func transfer(t *table.Table, key table.Key, _ struct{}) (table.Ticket, error) {
	return t.Transfer(key, time.Now())
}

func claim(t *table.Table, _ table.Key, ticket table.Ticket) (table.Joined, error) {
	return t.Claim(ticket, time.Now())
}

func (s *server) say(t *table.Table, key table.Key, remark table.Remark) error {
	if err := s.guard.remark(key); err != nil {
		return err
	}
	return t.Say(key, remark)
}
