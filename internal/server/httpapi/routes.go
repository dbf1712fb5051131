package httpapi

import (
	"bytes"
	"io"
	"maps"
	"net/http"
	"slices"

	"github.com/parlor/parlor/internal/dispatch"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

const (
	studiesPath = "/api/records/"
	// smallRecord is the most that is read of a record before it needs a slot among the large ones.
	smallRecord = 256 << 10
)

func (s *server) routes() map[string]handler {
	routes := map[string]handler{
		"GET /api/server":                     s.describeServer,
		"GET /api/openapi.json":               s.describeAPI,
		"GET /api/games":                      s.call("games", unlimited),
		"GET /api/games/{game}":               s.call("describe", unlimited),
		"POST /api/games/{game}/tools/{tool}": s.call("tool", s.limitTools),
		"GET /api/codes/{code}":               s.findTable,
		"POST /api/tables":                    s.call("create", s.limitTables),
		"GET /api/tables/{id}":                s.call("snapshot", unlimited),
		"GET /api/tables/{id}/record":         s.call("record", s.limitRecords),
		"GET /api/tables/{id}/socket":         s.socket(tableChannel{s}),
		"GET /api/tables/{id}/hint":           s.call("hint", s.limitHints),
	}
	for _, name := range []string{"verify", "replay", "summaries", "review"} {
		routes["POST "+studiesPath+name] = s.study(name)
	}
	for name := range table.OrderNames() {
		routes[orderPattern(name)] = s.call(name, s.limitOrders)
	}
	maps.Copy(routes, s.circleRoutes())
	return routes
}

func orderPattern(name string) string {
	if name == table.Deletion {
		return "DELETE /api/tables/{id}"
	}
	return "POST /api/tables/{id}/" + name
}

// limit admits a call or refuses it. It may take slots, which are held until the reply is sent.
type limit func(*http.Request, dispatch.Call, *slots) error

// call is the handler of one of the dispatcher's calls.
func (s *server) call(name string, admit limit) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		var held slots
		defer held.leave()
		call, err := callOf(name, r)
		if err == nil {
			err = admit(r, call, &held)
		}
		if err != nil {
			return err
		}
		result, err := s.dispatcher.Do(r.Context(), call, r.Body)
		switch {
		case err != nil:
			return err
		case name == "create":
			return reply(w, http.StatusCreated, result)
		}
		return reply(w, http.StatusOK, result)
	}
}

func unlimited(*http.Request, dispatch.Call, *slots) error { return nil }

func (s *server) limitTables(r *http.Request, _ dispatch.Call, _ *slots) error {
	return s.limiter.newTables.take(runner.ClientOf(r.Context()))
}

func (s *server) limitHints(r *http.Request, _ dispatch.Call, _ *slots) error {
	return s.limiter.studies.take(runner.ClientOf(r.Context()))
}

func (s *server) limitTools(r *http.Request, call dispatch.Call, held *slots) error {
	if g, _ := s.dispatcher.Runner.Games().Find(call.Game); g == nil || !g.IsExercise(call.Tool) {
		return nil
	}
	if err := s.limitHints(r, call, held); err != nil {
		return err
	}
	return s.limitUploads(r, call, held)
}

func (s *server) limitRecords(r *http.Request, call dispatch.Call, held *slots) error {
	if call.Deal == table.WholeMatch {
		return held.enter(r.Context(), s.limiter.wholeMatches)
	}
	return held.enter(r.Context(), s.limiter.studying)
}

func (s *server) limitOrders(r *http.Request, call dispatch.Call, _ *slots) error {
	switch call.Name {
	case "actions":
		// The game bounds these.
		return nil
	case "chat", "say":
		return s.limiter.remarks.take(string(table.KeyOf(call.Token)))
	case "react":
		return s.limiter.reactions.take(string(table.KeyOf(call.Token)))
	default:
		// Each stores a whole room.
		return s.limiter.orders.take(runner.ClientOf(r.Context()))
	}
}

// study is the handler of a call whose body is a record.
func (s *server) study(name string) handler {
	call := s.call(name, s.limitUploads)
	return func(w http.ResponseWriter, r *http.Request) error {
		if r.ContentLength > record.MaxSize {
			return record.ErrTooLarge
		}
		release, err := s.limiter.upload(runner.ClientOf(r.Context()))
		if err != nil {
			return err
		}
		defer release()
		if err = call(w, r); err != nil {
			// A client that is still sending would see a broken connection, and not the refusal.
			_, _ = io.CopyN(io.Discard, r.Body, record.MaxSize)
		}
		return err
	}
}

// limitUploads reads a small record whole before it takes a slot, so that a slow sender holds none.
func (s *server) limitUploads(r *http.Request, _ dispatch.Call, held *slots) error {
	// The record's reader meets any fault again.
	start, _ := io.ReadAll(io.LimitReader(r.Body, smallRecord))
	r.Body = io.NopCloser(io.MultiReader(bytes.NewReader(start), r.Body))
	if len(start) == smallRecord {
		return held.enter(r.Context(), s.limiter.large, s.limiter.studying)
	}
	return held.enter(r.Context(), s.limiter.studying)
}

func (s *server) findTable(w http.ResponseWriter, r *http.Request) error {
	refund, err := s.limiter.guess(runner.ClientOf(r.Context()))
	if err != nil {
		return err
	}
	id, err := s.dispatcher.Runner.Find(r.Context(), r.PathValue("code"))
	if err != nil {
		return err
	}
	refund()
	return reply(w, http.StatusOK, dispatch.Created{ID: id})
}

// Routes lists the patterns of the API's routes.
func Routes() []string { return slices.Sorted(maps.Keys((&server{}).routes())) }
