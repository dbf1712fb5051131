package cli

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"
)

// finishTime is how long requests in flight have once a stop is asked for.
const finishTime = 10 * time.Second

// port is an HTTP server that has its address, and may not be serving yet.
type port struct {
	listener net.Listener
	server   *http.Server
}

func listen(flag, addr string, log *slog.Logger) (port, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return port{}, fmt.Errorf("%w; choose another address with %s", err, flag)
	}
	// A WebSocket leaves these deadlines behind when it takes over its connection.
	return port{listener, &http.Server{
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      2 * time.Minute,
		// Longer than Caddy's two minutes, so that a proxy never reuses a connection as it closes.
		IdleTimeout:    3 * time.Minute,
		MaxHeaderBytes: 32 << 10,
		ErrorLog:       slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}}, nil
}

func (p port) addr() netip.AddrPort { return p.listener.Addr().(*net.TCPAddr).AddrPort() }

func (p port) serve(handler http.Handler, failed chan<- error) {
	p.server.Handler = handler
	go func() { failed <- p.server.Serve(p.listener) }()
}

// finish takes no more requests, and waits for those in flight.
func (p port) finish() {
	ctx, cancel := context.WithTimeout(context.Background(), finishTime)
	defer cancel()
	if p.server.Shutdown(ctx) != nil {
		p.server.ErrorLog.Print("some requests did not finish in time")
	}
}

func (p port) close() { _, _ = p.server.Close(), p.listener.Close() }
