//go:build unix

package server

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/tidwall/gjson"

	"github.com/parlor/parlor/internal/cluster/nats/natstest"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/store/postgres/postgrestest"
	"github.com/parlor/parlor/internal/testgames"
	"github.com/parlor/parlor/internal/toy"
)

var games = append(engine.Catalog{engine.Define(toy.Definition)}, testgames.All...)

// rig is one node on SQLite, or two on PostgreSQL that take requests in turn.
type rig struct {
	testing.TB
	storage  Storage
	settings Settings
	nodes    []*Server
	fronts   []*httptest.Server
	turn     atomic.Int64
	log      lockedBuffer
}

type lockedBuffer struct {
	sync.Mutex
	bytes.Buffer
}

func (b *lockedBuffer) Write(line []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.Buffer.Write(line)
}

// onBoth runs each test on each database.
func onBoth(t *testing.T, tests map[string]func(*rig)) {
	t.Parallel()
	database, bus := postgrestest.Start(t), natstest.Start(t)
	for name, test := range tests {
		for kind, storage := range map[string]Storage{"SQLite": {Data: t.TempDir()}, "PostgreSQL": {Postgres: database.NewDatabase(), NATS: bus.URL}} {
			t.Run(name+" on "+kind, func(t *testing.T) { test(start(t, storage)) })
		}
	}
}

func start(t testing.TB, storage Storage) *rig {
	r := &rig{TB: t, storage: storage}
	t.Cleanup(r.stop)
	r.restart()
	return r
}

func (r *rig) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) stop() {
	for i, node := range r.nodes {
		r.fronts[i].Close()
		r.check(node.Close())
	}
	r.nodes, r.fronts = nil, nil
}

func (r *rig) restart() {
	for r.stop(); len(r.nodes) == 0 || len(r.nodes) == 1 && r.storage.Postgres != ""; {
		node, err := Open(r.Context(), games, r.storage, slog.New(slog.NewTextHandler(&r.log, &slog.HandlerOptions{Level: slog.LevelDebug})))
		r.check(err)
		node.Start(r.settings)
		r.nodes, r.fronts = append(r.nodes, node), append(r.fronts, httptest.NewServer(node))
	}
}

func (r *rig) url() string { return r.fronts[int(r.turn.Add(1))%len(r.fronts)].URL }

type response struct {
	gjson.Result
	status int
}

// call takes a route such as "GET /healthz", and a body with the arguments of its format.
func (r *rig) call(route, token, body string, arguments ...any) response {
	r.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequest(method, r.url()+path, strings.NewReader(fmt.Sprintf(body, arguments...)))
	r.check(err)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	got, err := http.DefaultClient.Do(request)
	r.check(err)
	defer got.Body.Close()
	data, err := io.ReadAll(got.Body)
	r.check(err)
	reply := response{gjson.ParseBytes(data), got.StatusCode}
	if strings.HasPrefix(path, "/api/") || path == "/healthz" {
		r.check(r.description().checkReply(request, reply))
	}
	return reply
}

func (r *rig) ok(route, token, body string, arguments ...any) response {
	r.Helper()
	got := r.call(route, token, body, arguments...)
	if got.status >= 300 {
		r.Fatalf("%s: %d %s", route, got.status, got.Raw)
	}
	return got
}

func (r *rig) get(path, token string) response {
	r.Helper()
	return r.ok("GET "+path, token, "")
}

// refused wants a status and a code, such as "401 bad_key".
func (r *rig) refused(want, route, token, body string, arguments ...any) response {
	r.Helper()
	got := r.call(route, token, body, arguments...)
	if fmt.Sprint(got.status, " ", got.Get("error.code").Str) != want {
		r.Fatalf("%s: %d %s, want %s", route, got.status, got.Raw, want)
	}
	return got
}

// has wants the JSON at a path of a reply.
func (r *rig) has(got response, path, want string) {
	r.Helper()
	if found := got.Get(path).Raw; found != want {
		r.Fatalf("%s is %s, want %s, in %s", path, found, want, got.Raw)
	}
}

func (r *rig) eventually(what string, holds func() bool) {
	r.Helper()
	for began := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > 30*time.Second {
			r.Fatalf("still waiting until %s", what)
		}
	}
}

func nonce() string { return rand.Text() + rand.Text() }

type socket struct {
	*rig
	*websocket.Conn
}

func (r *rig) dial(path, hello string, arguments ...any) socket {
	r.Helper()
	conn, _, err := websocket.Dial(r.Context(), r.url()+path+"/socket", nil) //nolint:bodyclose // Dial closes it.
	r.check(err)
	r.Cleanup(func() { _ = conn.CloseNow() })
	r.check(conn.Write(r.Context(), websocket.MessageText, fmt.Appendf(nil, hello, arguments...)))
	return socket{r, conn}
}

// connect opens the socket of a table or a circle, and waits to be let in.
func (r *rig) connect(path, token string) socket {
	r.Helper()
	s := r.dial(path, `{"token":%q}`, token)
	s.await(`"seq"`)
	return s
}

// await reads until a message holds a text.
func (s socket) await(text string) response {
	s.Helper()
	ctx, cancel := context.WithTimeout(s.Context(), 30*time.Second)
	defer cancel()
	for last := []byte(nil); ; {
		_, data, err := s.Read(ctx)
		if err != nil {
			s.Fatalf("no message held %s, and the last was %s: %v", text, last, err)
		}
		if last = data; bytes.Contains(data, []byte(text)) {
			return response{Result: gjson.ParseBytes(data)}
		}
	}
}

// person is a member of a circle, whose route is path.
type person struct{ circle, path, member, key string }

func (p person) own() string { return p.path + "/members/" + p.member }

func personIn(got response) person {
	id := got.Get("id").Str
	return person{id, "/api/circles/" + id, got.Get("member").Str, got.Get("key").Str}
}

func (r *rig) found(owner string) person {
	r.Helper()
	return personIn(r.ok("POST /api/circles", r.settings.CreateKey, `{"name":"Fridays","owner":%q}`, owner))
}

func (r *rig) join(with person, name string) person {
	r.Helper()
	return personIn(r.ok("POST "+with.path+"/join", "", `{"name":%q}`, name))
}

// open makes a toy table in a circle, and seats some members at it. It returns its path and their tokens.
func (r *rig) open(more string, members ...person) (path string, tokens []string) {
	r.Helper()
	seats := strings.Repeat(`,"human"`, max(2, len(members)))[1:]
	path = "/api/tables/" + r.ok("POST /api/tables", members[0].key,
		`{"game":"toy","pace":"instant","seats":[%s],"circle":%q%s}`, seats, members[0].circle, more).Get("id").Str
	for _, m := range members {
		tokens = append(tokens, r.ok("POST "+path+"/join", m.key, `{}`).Get("token").Str)
	}
	return path, tokens
}

// finish plays a toy match to its end: seat 0 takes a point from seat 1 in each deal.
func (r *rig) finish(path string, tokens []string) {
	r.Helper()
	for turn := 0; ; turn++ {
		token := tokens[turn%len(tokens)]
		seen := r.get(path, token)
		if seen.Get("status").Str == "over" {
			return
		}
		if action := seen.Get("prompt.legal.0").Str; action != "" {
			if action == "pass" && turn%len(tokens) == 0 {
				action = "bid"
			}
			r.ok("POST "+path+"/actions", token, `{"prompt":%d,"action":%q}`, seen.Get("prompt.id").Int(), action)
		}
	}
}

func (r *rig) ledger(of person, query string) response {
	r.Helper()
	return r.get(of.path+"/ledger?game=toy"+query, of.key)
}

func (r *rig) addSheet(winner, loser person, at string, points int) response {
	r.Helper()
	return r.ok("POST "+winner.path+"/sheets", winner.key,
		`{"game":"toy","at":%q,"players":[{"member":%q,"points":%d,"best":%[3]d},{"member":%q,"points":-%[3]d}]}`, at, winner.member, points, loser.member)
}
