//go:build !js

package parlor

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/parlor/parlor/internal/server"
	"github.com/parlor/parlor/internal/server/httpapi"
)

// Config sets up a [Server]. Give either Data, or both Postgres and NATS.
type Config struct {
	// Data is the folder that holds the tables, in SQLite. It is made if it is missing.
	Data string
	// Postgres and NATS are the URLs of a database and a message bus that several nodes share.
	Postgres, NATS string
	// PublicURL is the address that players use, with any prefix, for invitations.
	PublicURL string
	// TrustedProxies may name the client in X-Forwarded-For.
	TrustedProxies []netip.Prefix
	// Keep is how long a table lasts after its last change. Zero keeps it for ever.
	Keep time.Duration
	// CreateKey, if it is set, is needed to make a circle, or a table outside one.
	CreateKey string
	// Log is by default slog.Default().
	Log *slog.Logger
}

func (c Config) check() error {
	switch shared := c.Postgres != "" && c.NATS != ""; {
	case c.Keep < 0:
		return errors.New("the Config's Keep must not be negative")
	case shared && c.Data == "":
		return errors.Join(server.CheckPostgresURL("Postgres", c.Postgres), server.CheckNATSURLs("NATS", c.NATS))
	case c.Data == "" || c.Postgres != "" || c.NATS != "":
		return errors.New("the Config must have either Data, or both Postgres and NATS")
	}
	return nil
}

// Server is Parlor's page, API and sockets as an [http.Handler]. It has the same limits as the serve command.
type Server struct{ inner *server.Server }

// Open checks the games, opens the store and starts its tables. The context bounds only the opening.
func Open(ctx context.Context, config Config, games ...Game) (*Server, error) {
	catalog := catalogOf(games)
	if err := errors.Join(config.check(), server.CheckWebURL("PublicURL", config.PublicURL),
		server.CheckCreateKey("CreateKey", config.CreateKey), catalog.Check()); err != nil {
		return nil, err
	}
	storage := server.Storage{Data: config.Data, Postgres: config.Postgres, NATS: config.NATS}
	inner, err := server.Open(ctx, catalog, storage, cmp.Or(config.Log, slog.Default()))
	if err != nil {
		return nil, err
	}
	inner.Start(server.Settings{
		InviteURL: strings.TrimRight(config.PublicURL, "/"), TrustedProxies: config.TrustedProxies,
		Limits: httpapi.DefaultLimits, Keep: config.Keep, CreateKey: config.CreateKey,
	})
	return &Server{inner}, nil
}

// ServeHTTP serves from the path "/". The page's links are relative, so [http.StripPrefix] mounts it anywhere else.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.inner.ServeHTTP(w, r) }

// Metrics serves figures for Prometheus at the path "/metrics". Keep it off the public address.
func (s *Server) Metrics() http.Handler { return s.inner.Metrics() }

// Close tells each socket to come back later, and closes the store. Call it once the HTTP server has shut down.
func (s *Server) Close() error { return s.inner.Close() }
