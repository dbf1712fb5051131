// Package httpapi serves the page, the HTTP routes and the sockets.
package httpapi

import (
	"io/fs"
	"log/slog"
	"net/http"
	"strings"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/table"
)

// Config is how a server is set up.
type Config struct {
	// Page holds index.html and its assets.
	Page fs.FS
	Log  *slog.Logger
}

type server struct {
	Config
	host *host.Host
}

// handler answers a request, or returns what to refuse it with.
type handler func(http.ResponseWriter, *http.Request) error

// New is the whole public handler.
func New(h *host.Host, config Config) http.Handler {
	s := &server{Config: config, host: h}
	mux := http.NewServeMux()
	for pattern, handle := range map[string]handler{
		"GET /healthz":                  s.health,
		"GET /api/games":                s.listGames,
		"GET /api/games/{game}":         s.describeGame,
		"POST /api/tables":              s.createTable,
		"GET /api/tables/{id}":          s.showTable,
		"POST /api/tables/{id}/join":    input(s, join),
		"POST /api/tables/{id}/actions": order(s, (*table.Table).Answer),
		"GET /api/tables/{id}/record":   s.record,
		"GET /api/tables/{id}/socket":   s.socket,
	} {
		method, path, _ := strings.Cut(pattern, " ")
		mux.Handle(pattern, s.serve(handle))
		mux.Handle(path, s.serve(only(method)))
	}
	mux.Handle("/", s.serve(newPage(config.Page).serve))
	return mux
}

func (s *server) serve(handle handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if err := handle(w, r); err != nil {
			s.refuse(w, err)
		}
	}
}

func only(method string) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		w.Header().Set("Allow", method)
		return game.Refuse(badMethod, "this route takes %s, not %.20s", method, r.Method)
	}
}

func (s *server) health(w http.ResponseWriter, _ *http.Request) error {
	return reply(w, http.StatusOK, done)
}
