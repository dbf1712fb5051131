//go:build unix

package main

import (
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/cluster/nats/natstest"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/parlortest"
	"github.com/parlor/parlor/internal/store/postgres/postgrestest"
)

// behindCaddy starts Caddy with the Caddyfile that is shipped.
func behindCaddy(t *testing.T, nodes ...*parlortest.Server) *parlortest.Server {
	front, upstreams := &parlortest.Server{URL: "http://127.0.0.1:" + postgrestest.FreePort(t), Patience: time.Second}, ""
	for _, node := range nodes {
		upstreams += " " + strings.TrimPrefix(node.URL, "http://")
	}
	caddy, home := exec.Command("caddy", "run", "--adapter", "caddyfile", "--config", "../../deploy/Caddyfile"), t.TempDir()
	caddy.Env = []string{"HOME=" + home, "PUBLIC_URL=" + front.URL, "NODES=" + upstreams}
	must(t, caddy.Start())
	t.Cleanup(func() { _, _ = caddy.Process.Kill(), caddy.Wait() })
	return front
}

// awaitHealth returns once many requests in a row have been answered.
func awaitHealth(t *testing.T, front *parlortest.Server) {
	t.Helper()
	for start, answered := time.Now(), 0; answered < 30; answered++ {
		if err := front.Call("GET /api/server", "", nil, nil); err != nil && time.Since(start) > 30*time.Second {
			t.Fatal(err)
		} else if err != nil {
			answered = 0
			time.Sleep(100 * time.Millisecond)
		}
	}
}

func TestALostNodesBotsPlayOnAndItsVisitorsAreMoved(t *testing.T) {
	t.Parallel()
	if effort.Whole(t); testing.Short() {
		t.Skip("it waits for a lease to end")
	}
	url := postgrestest.Start(t).NewDatabase()
	flags := []string{"--postgres", url, "--nats", natstest.Start(t).URL}
	lost, left := serving(t, t.TempDir(), flags...), serving(t, t.TempDir(), flags...)
	// Whichever node this address is sent to, it meets the paused one behind one of the two.
	fronts := []*parlortest.Server{behindCaddy(t, lost, left), behindCaddy(t, left, lost)}
	for _, front := range fronts {
		awaitHealth(t, front)
	}
	bots := openBots(t, lost, "yixing", game.Options{"hands": 3})
	lost.Signal(syscall.SIGSTOP)
	for _, front := range fronts {
		awaitHealth(t, front)
	}
	lost.Stop(os.Kill)
	bots.awaitRecord(t, left, "")

	must(t, postgrestest.Exec(url, `INSERT INTO assets VALUES ('assets/next-release.js', now(), 'let next')`))
	wantAll(t, fetch(t, left.URL+"/assets/next-release.js"), "let next")
	wantRefusal(t, left.Call("GET /assets/never.js", "", nil, nil), http.StatusNotFound, "")
}
