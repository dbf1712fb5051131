// Package httpapi serves the page, the HTTP routes and the sockets.
package httpapi

import (
	"io/fs"
	"log/slog"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/table"
)

// Tables is what only the host that runs a table can do with it.
type Tables interface {
	Create(setup table.Setup) (id string, err error)
	Give(id string, key table.Key, order table.Order) (reply any, err error)
	Snapshot(id string, key table.Key) (table.Snapshot, error)
	Hint(id string, key table.Key) (any, error)
	Subscribe(id string, key table.Key, subscriber host.Subscriber) (cancel func(), err error)
}

// Config is how a server is set up.
type Config struct {
	// Page holds index.html and its assets.
	Page fs.FS
	Log  *slog.Logger
	// InviteURL is an address that other devices can reach, if one is known.
	InviteURL string
	// AppURL is the address of the static site, if there is one.
	AppURL string
	// TrustedProxies may name the client in X-Forwarded-For.
	TrustedProxies []netip.Prefix
	// Limits is lifted where it is zero.
	Limits Limits
	// Tables reaches the tables that other nodes run. Without it, the host runs them all.
	Tables Tables
	// Ready, if set, says why the server cannot serve just now.
	Ready func() error
	// Observe, if set, hears of each request: its route's pattern, and "ok" or its refusal's code.
	Observe func(route, outcome string, took time.Duration)
}

// Server is the whole public handler.
type Server struct {
	http.Handler
	guard *guard
}

// Sockets is how many are open.
func (s Server) Sockets() int { return s.guard.open.count(allSockets) }

type server struct {
	Config
	host  *host.Host
	page  page
	guard *guard
	crew  crew
}

// handler answers a request, or returns what to refuse it with.
type handler func(http.ResponseWriter, *http.Request) error

// New routes requests to a host.
func New(h *host.Host, config Config) Server {
	s := &server{Config: config, host: h, page: newPage(config.Page), guard: newGuard(config.Limits), crew: crew{jobs: make(chan *job)}}
	if s.Tables == nil {
		s.Tables = h
	}
	mux := http.NewServeMux()
	for pattern, handle := range s.routes() {
		method, path, _ := strings.Cut(pattern, " ")
		mux.Handle(pattern, s.serve(s.guarded(handle)))
		mux.Handle(path, s.serve(only(method)))
	}
	mux.Handle("GET /healthz", s.serve(s.health))
	mux.Handle("/", s.serve(s.page.serve))
	return Server{mux, s.guard}
}

func (s *server) routes() map[string]handler {
	routes := map[string]handler{
		"GET /api/server":                     s.describeServer,
		"GET /api/games":                      s.listGames,
		"GET /api/games/{game}":               s.describeGame,
		"POST /api/games/{game}/tools/{tool}": s.useTool,
		"GET /api/codes/{code}":               s.findTable,
		"POST /api/tables":                    s.createTable,
		"GET /api/tables/{id}":                s.showTable,
		"GET /api/tables/{id}/record":         s.record,
		"GET /api/tables/{id}/socket":         s.socket,
		"GET /api/tables/{id}/hint":           s.hint,
		"POST /api/records/verify":            study(s, s.verify),
		"POST /api/records/replay":            study(s, s.replay),
		"POST /api/records/summaries":         study(s, s.summaries),
		"POST /api/records/review":            study(s, s.review),
	}
	for name := range table.OrderNames() {
		routes["POST /api/tables/{id}/"+name] = s.input(name)
	}
	return routes
}

func (s *server) serve(handle handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		start, outcome := time.Now(), "ok"
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if err := handle(w, r); err != nil {
			outcome = s.refuse(w, err)
		}
		// The pattern and not the path, because a table's id or code is an invitation.
		s.Log.Debug("request", "route", r.Pattern, "outcome", outcome, "took", time.Since(start))
		if s.Observe != nil {
			s.Observe(r.Pattern, outcome, time.Since(start))
		}
	}
}

func (s *server) guarded(handle handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := s.checkOrigin(r); err != nil {
			return err
		}
		if err := s.guard.request(s.clientOf(r)); err != nil {
			return err
		}
		return handle(w, r)
	}
}

func only(method string) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		w.Header().Set("Allow", method)
		return game.Refuse(badMethod, "this route takes %s, not %.20s", method, r.Method)
	}
}

func (s *server) health(w http.ResponseWriter, _ *http.Request) error {
	if s.Ready != nil {
		if err := s.Ready(); err != nil {
			return err
		}
	}
	return reply(w, http.StatusOK, done)
}

func (s *server) describeServer(w http.ResponseWriter, _ *http.Request) error {
	return reply(w, http.StatusOK, ServerInfo{InviteURL: s.InviteURL, OfflineURL: s.page.offlineURL(), AppURL: s.AppURL})
}
