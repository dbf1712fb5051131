// Package httpapi serves the page, the HTTP routes and the sockets.
package httpapi

import (
	"context"
	"encoding/json"
	"io/fs"
	"log/slog"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/circle"
	"github.com/parlor/parlor/internal/dispatch"
	"github.com/parlor/parlor/internal/runner"
)

// Config is how a server is set up.
type Config struct {
	// Page holds index.html and its assets.
	Page fs.FS
	// OtherAsset, if set, finds an asset that another release's page asks for, or returns nil.
	OtherAsset func(ctx context.Context, name string) []byte
	Log        *slog.Logger
	// InviteURL is an address that other devices can reach, if one is known.
	InviteURL string
	// AppURL is the address of the static site, if there is one.
	AppURL string
	// TrustedProxies may name the client in X-Forwarded-For.
	TrustedProxies []netip.Prefix
	// Limits sets none where a field is zero.
	Limits Limits
	// Tables reaches the tables that other nodes run. Without it, the runner runs them all.
	Tables dispatch.Tables
	// Circles must be the runner's too.
	Circles *circle.Service
	// CreateKey, if set, is needed to make a circle, or a table outside one.
	CreateKey string
	// Ready, if set, says why the server cannot serve just now.
	Ready func() error
	// Observe, if set, hears of each request: its route's pattern, and "ok" or its refusal's code.
	Observe func(route, outcome string, took time.Duration)
}

// Server is the whole public handler.
type Server struct {
	http.Handler
	limiter *limiter
}

// Sockets is how many are open.
func (s Server) Sockets() int { return s.limiter.open.count(allSockets) }

type server struct {
	Config
	dispatcher  dispatch.Dispatcher
	proxies     proxies
	page        page
	limiter     *limiter
	workers     workers
	description func() (json.RawMessage, error)
}

// handler answers a request, or returns what to refuse it with.
type handler func(http.ResponseWriter, *http.Request) error

// New routes requests to a runner.
func New(tables *runner.Runner, config Config) Server {
	page := newPage(config.Page, config.OtherAsset, newPreviews(config.Page, tables.Games(), config.InviteURL))
	s := &server{Config: config, proxies: newProxies(config.TrustedProxies), page: page, limiter: newLimiter(config.Limits)}
	s.description = sync.OnceValues(func() (json.RawMessage, error) { return describe(tables.Games()) })
	if s.Tables == nil {
		s.Tables = tables
	}
	s.dispatcher = dispatch.Dispatcher{Runner: tables, Tables: s.Tables, Admit: s.admitTable}
	mux, methods := http.NewServeMux(), map[string][]string{}
	for pattern, handle := range s.routes() {
		method, path, _ := strings.Cut(pattern, " ")
		mux.Handle(pattern, s.serve(s.guarded(handle)))
		methods[path] = append(methods[path], method)
	}
	for path, allowed := range methods {
		mux.Handle(path, s.serve(only(allowed...)))
	}
	mux.Handle("GET /healthz", s.serve(s.health))
	mux.Handle("/", gzhttp.GzipHandler(s.serve(s.page.serve)))
	return Server{mux, s.limiter}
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
		client := s.proxies.clientOf(r)
		if err := s.limiter.requests.take(client); err != nil {
			return err
		}
		return handle(w, r.WithContext(runner.WithClient(r.Context(), client)))
	}
}

func only(methods ...string) handler {
	slices.Sort(methods)
	return func(w http.ResponseWriter, r *http.Request) error {
		w.Header().Set("Allow", strings.Join(methods, ", "))
		return game.Refuse(badMethod, "this route takes %s, not %.20s", strings.Join(methods, " or "), r.Method)
	}
}

func (s *server) health(w http.ResponseWriter, _ *http.Request) error {
	if s.Ready != nil {
		if err := s.Ready(); err != nil {
			return err
		}
	}
	return reply(w, http.StatusOK, dispatch.Done)
}

func (s *server) describeServer(w http.ResponseWriter, _ *http.Request) error {
	return reply(w, http.StatusOK, ServerInfo{InviteURL: s.InviteURL, OfflineURL: s.page.offlineURL(), AppURL: s.AppURL})
}
