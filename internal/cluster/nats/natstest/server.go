// Package natstest runs a real NATS server on loopback, for tests and benchmarks.
package natstest

import (
	"fmt"
	"net"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// Password is the one that the server asks for.
const Password = "marlin-0815"

// Server runs inside the test's process.
type Server struct {
	URL string

	t       testing.TB
	port    int
	running *server.Server
}

// Start returns once the server is ready. The test's end stops it.
func Start(t testing.TB) *Server {
	s := &Server{t: t, port: server.RANDOM_PORT}
	s.Resume()
	t.Cleanup(s.Stop)
	s.port = s.running.Addr().(*net.TCPAddr).Port
	s.URL = fmt.Sprintf("nats://parlor:%s@127.0.0.1:%d", Password, s.port)
	return s
}

// Resume starts the server again after a Stop.
func (s *Server) Resume() {
	var err error
	s.running, err = server.NewServer(&server.Options{Host: "127.0.0.1", Port: s.port, Username: "parlor", Password: Password, NoSigs: true})
	if err != nil {
		s.t.Fatal(err)
	}
	if s.running.Start(); !s.running.ReadyForConnections(time.Minute) {
		s.t.Fatal("NATS did not start")
	}
}

// Stop closes every connection.
func (s *Server) Stop() {
	s.running.Shutdown()
	s.running.WaitForShutdown()
}
