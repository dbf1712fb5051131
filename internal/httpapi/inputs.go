package httpapi

import (
	"cmp"
	"net/http"

	"github.com/parlor/parlor/internal/table"
)

// input is the handler of one of a table's orders.
func (s *server) input(name string) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		key, err := keyOf(r)
		if err == nil {
			err = s.ration(name, r, key)
		}
		if err != nil {
			return err
		}
		order, err := table.ReadOrder(name, func(into any) error { return readBody(w, r, into) })
		if err != nil {
			return err
		}
		result, err := s.Tables.Give(r.PathValue("id"), key, order)
		if err != nil {
			return err
		}
		return reply(w, http.StatusOK, cmp.Or[any](result, &done))
	}
}

func (s *server) ration(name string, r *http.Request, key table.Key) error {
	switch name {
	case "actions":
		// The game bounds these.
		return nil
	case "chat":
		return s.guard.remark(key)
	default:
		// Each stores a whole room.
		return s.guard.order(s.clientOf(r))
	}
}
