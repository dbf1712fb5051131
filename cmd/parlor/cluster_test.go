//go:build unix

package main

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	jsonpatch "github.com/evanphx/json-patch/v5"

	"github.com/parlor/parlor/internal/cluster/nats/natstest"
	"github.com/parlor/parlor/internal/parlortest"
	"github.com/parlor/parlor/internal/store/postgres/postgrestest"
	"github.com/parlor/parlor/internal/table"
)

// fleet is three real nodes, behind a balancer that picks any that is up for each request.
type fleet struct {
	*testing.T
	flags []string
	nodes [3]*parlortest.Server
	up    [3]atomic.Pointer[parlortest.Server]
}

func (f *fleet) start(n int) {
	f.nodes[n] = serving(f.T, f.TempDir(), f.flags...)
	f.nodes[n].Patience = 3 * time.Second
	f.up[n].Store(f.nodes[n])
}

func (f *fleet) signal(n int, signal os.Signal) {
	f.up[n].Store(nil)
	f.nodes[n].Signal(signal)
}

func (f *fleet) any() *parlortest.Server {
	for {
		if node := f.up[rand.IntN(len(f.up))].Load(); node != nil {
			return node
		}
	}
}

// insist does something through any node until it works, and fails at a refusal that is final.
func (f *fleet) insist(do func(*parlortest.Server) error) bool {
	for start := time.Now(); ; time.Sleep(250 * time.Millisecond) {
		err := do(f.any())
		refused, ok := errors.AsType[*parlortest.Refused](err)
		if err == nil {
			return true
		} else if ok && refused.Status != http.StatusServiceUnavailable || time.Since(start) > time.Minute {
			f.Error(err)
			return false
		}
	}
}

// follower plays a seat as the page does: it learns of its prompts only from its socket.
type follower struct {
	survivor
	moves atomic.Int64
	seen  atomic.Pointer[[]byte]
}

func (p *follower) follow(ctx context.Context, f *fleet) {
	for ; ctx.Err() == nil; time.Sleep(250 * time.Millisecond) {
		dialling, cancel := context.WithTimeout(ctx, 3*time.Second)
		conn, _, err := websocket.Dial(dialling, f.any().URL+"/api/tables/"+p.id+"/socket", nil) //nolint:bodyclose // Dial closes it.
		if cancel(); err == nil {
			conn.SetReadLimit(-1)
			_ = wsjson.Write(ctx, conn, map[string]string{"type": "hello", "token": p.Token})
			p.listen(ctx, f, conn)
			_ = conn.CloseNow()
		}
	}
}

func (p *follower) listen(ctx context.Context, f *fleet, conn *websocket.Conn) {
	for seq := 0; ; {
		var m struct {
			Type         string
			Seq          int
			Table, Patch json.RawMessage
		}
		// A paused node keeps its sockets open, and says nothing.
		reading, cancel := context.WithTimeout(ctx, 5*time.Second)
		err := wsjson.Read(reading, conn, &m)
		if cancel(); err != nil || m.Type == "error" {
			return
		}
		if m.Type == "update" {
			patch, _ := jsonpatch.DecodePatch(m.Patch)
			if m.Table, err = patch.Apply(*p.seen.Load()); err != nil || m.Seq != seq+1 {
				f.Errorf("update %d follows %d: %v", m.Seq, seq, err)
				return
			}
		}
		seq = m.Seq
		p.seen.Store((*[]byte)(&m.Table))
	}
}

func (p *follower) play(ctx context.Context, f *fleet) {
	for answered := 0; ctx.Err() == nil; time.Sleep(120 * time.Millisecond) {
		var seen struct{ Prompt *table.Prompt }
		if latest := p.seen.Load(); latest == nil || json.Unmarshal(*latest, &seen) != nil || seen.Prompt == nil || seen.Prompt.ID <= answered {
			continue
		}
		legal := seen.Prompt.Legal
		answered, p.claiming = seen.Prompt.ID, isClaim(seen.Prompt)
		answer := table.Answer{Prompt: answered, Action: legal[p.choices.IntN(len(legal))]}
		if !f.insist(func(node *parlortest.Server) error { return p.send(node, answer) }) {
			return
		}
		p.moves.Add(1)
	}
}

// awaitPlay returns once every seat has moved twice more, which takes a live socket on each.
func awaitPlay(t *testing.T, after string, followers []*follower) {
	t.Helper()
	start := time.Now()
	var before []int64
	for _, p := range followers {
		before = append(before, p.moves.Load())
	}
	for i, p := range followers {
		for p.moves.Load() < before[i]+2 {
			if time.Sleep(10 * time.Millisecond); t.Failed() || time.Since(start) > time.Minute {
				t.Fatalf("after %s, play does not go on", after)
			}
		}
	}
	t.Logf("after %s, every seat had moved again in %.1f s", after, time.Since(start).Seconds())
}

func TestThreeNodesLoseAndRepeatNothing(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it waits for leases to end")
	}
	database, bus := postgrestest.Start(t), natstest.Start(t)
	f := &fleet{T: t, flags: []string{"--no-rate-limit", "--postgres", database.NewDatabase(), "--nats", bus.URL}}
	var followers []*follower
	for n := range f.nodes {
		f.start(n)
		for _, seats := range [][]string{fourPeople, {table.Human, "greedy", table.Human, "random"}} {
			for _, p := range sitDown(t, f.nodes[n], seats) {
				followers = append(followers, &follower{survivor: survivor{player: p, choices: rand.New(rand.NewPCG(9, uint64(len(followers))))}})
			}
		}
	}
	playing, stop := context.WithCancel(t.Context())
	var clients sync.WaitGroup
	defer clients.Wait()
	defer stop()
	for _, p := range followers {
		clients.Go(func() { p.follow(playing, f) })
		clients.Go(func() { p.play(playing, f) })
	}
	awaitPlay(t, "the start", followers)

	f.signal(0, os.Kill)
	awaitPlay(t, "a kill", followers)
	f.start(0)

	f.signal(1, syscall.SIGSTOP)
	awaitPlay(t, "a pause", followers)
	f.nodes[1].Signal(syscall.SIGCONT)
	f.up[1].Store(f.nodes[1])
	awaitPlay(t, "the paused node's return", followers)

	bus.Stop()
	time.Sleep(time.Second)
	bus.Resume()
	awaitPlay(t, "a restart of NATS", followers)

	database.Crash()
	wantRefusal(t, f.nodes[0].Call("POST /api/tables", "", table.Setup{Game: "yixing", Seats: fourPeople}, nil), http.StatusServiceUnavailable, "try_again")
	for f.nodes[0].Call("GET /healthz", "", nil, nil) == nil {
		time.Sleep(50 * time.Millisecond)
	}
	database.Resume()
	awaitPlay(t, "a crash of PostgreSQL", followers)

	for n := range f.nodes {
		f.signal(n, syscall.SIGTERM)
		awaitPlay(t, "a node's stop", followers)
		if code, log := f.nodes[n].Wait(); code != 0 || strings.Contains(log, postgrestest.Password) || strings.Contains(log, natstest.Password) {
			t.Fatalf("exit %d:\n%s", code, log)
		}
		f.start(n)
	}
	stop()
	clients.Wait()
	for _, p := range followers {
		if p.Seat == 0 {
			f.insist(func(node *parlortest.Server) error { return p.call(node, "POST /end", nil, nil) })
			verifyRecord(t, f.any(), p.id)
		}
		if p.checkRecord(t, f.any()) < len(f.nodes) {
			t.Errorf("seat %d hardly played", p.Seat)
		}
	}
}

func verifyRecord(t *testing.T, server *parlortest.Server, id string) {
	file := filepath.Join(t.TempDir(), "record.json")
	must(t, os.WriteFile(file, []byte(fetch(t, server.URL+"/api/tables/"+id+"/record")), 0o600))
	if out, code := runParlor(t, "verify", file); code != 0 {
		t.Errorf("the record does not verify: %s", out)
	}
}

func runParlor(t *testing.T, arguments ...string) (output string, code int) {
	cmd := exec.Command(parlortest.Build(t), arguments...)
	out, _ := cmd.CombinedOutput()
	return string(out), cmd.ProcessState.ExitCode()
}
