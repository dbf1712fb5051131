package httpapi

import (
	"net/http"

	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/table"
)

func (s *server) createTable(w http.ResponseWriter, r *http.Request) error {
	var setup table.Setup
	if err := readBody(w, r, &setup); err != nil {
		return err
	}
	id, err := s.host.Create(setup)
	if err != nil {
		return err
	}
	return reply(w, http.StatusCreated, Created{ID: id})
}

func (s *server) showTable(w http.ResponseWriter, r *http.Request) error {
	key, err := keyOf(r)
	if err != nil {
		return err
	}
	snapshot, err := s.host.Snapshot(r.PathValue("id"), key)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, snapshot)
}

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

func join(t *table.Table, _ table.Key, request JoinRequest) (table.Joined, error) {
	return t.Join(request.Name)
}

func (s *server) record(w http.ResponseWriter, r *http.Request) error {
	match, err := counted(r, "match", host.LatestMatch)
	if err != nil {
		return err
	}
	deal, err := counted(r, "deal", table.WholeMatch)
	if err != nil {
		return err
	}
	record, err := s.host.Record(r.Context(), r.PathValue("id"), match, deal)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, record)
}
