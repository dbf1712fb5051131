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
	if err := s.guard.newTable(s.clientOf(r), s.host.Stats().Stored); err != nil {
		return err
	}
	id, err := s.Tables.Create(setup)
	if err != nil {
		return err
	}
	return reply(w, http.StatusCreated, Created{ID: id})
}

func (s *server) findTable(w http.ResponseWriter, r *http.Request) error {
	refund, err := s.guard.guess(s.clientOf(r))
	if err != nil {
		return err
	}
	id, err := s.host.Find(r.Context(), r.PathValue("code"))
	if err != nil {
		return err
	}
	refund()
	return reply(w, http.StatusOK, Created{ID: id})
}

func (s *server) showTable(w http.ResponseWriter, r *http.Request) error {
	key, err := keyOf(r)
	if err != nil {
		return err
	}
	snapshot, err := s.Tables.Snapshot(r.PathValue("id"), key)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, snapshot)
}

func (s *server) record(w http.ResponseWriter, r *http.Request) error {
	match, err := whole(r, "match", 1, host.LatestMatch)
	if err != nil {
		return err
	}
	deal, err := whole(r, "deal", 1, table.WholeMatch)
	if err != nil {
		return err
	}
	record, err := s.host.Record(r.Context(), r.PathValue("id"), match, deal)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, record)
}
