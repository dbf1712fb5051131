package httpapi

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/coder/websocket"
	"github.com/tidwall/gjson"

	"github.com/parlor/parlor/internal/circle"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/sqlite"
	"github.com/parlor/parlor/internal/testgames"
	"github.com/parlor/parlor/internal/toy"
)

var games = append(engine.Catalog{engine.Define(toy.Definition), engine.Define(toy.Talking)}, testgames.All...)

// rig is a real server on a real database.
type rig struct {
	testing.TB
	*httptest.Server
}

func start(t testing.TB) rig { return startWith(t, Config{}) }

func startWith(t testing.TB, config Config) rig {
	store, err := sqlite.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	log := slog.New(slog.DiscardHandler)
	tables := runner.New(games, store, log)
	config.Circles = circle.New(games, store.Circles(), log)
	tables.Circles, config.Circles.Tables = config.Circles, tables
	config.Log, config.Page = log, fstest.MapFS{
		"index.html":    {Data: []byte("<!doctype html>")},
		"assets/app.js": {Data: []byte(strings.Repeat("let app;", 500))},
	}
	server := httptest.NewServer(New(tables, config))
	t.Cleanup(func() {
		server.Close()
		tables.Close()
		_ = store.Close()
	})
	return rig{t, server}
}

type response struct {
	gjson.Result
	status int
	header http.Header
	text   string
}

// call takes a route such as "GET /healthz", and then header names and values.
func (r rig) call(route, token, body string, headers ...string) response {
	r.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, _ := http.NewRequest(method, r.URL+path, strings.NewReader(body))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	got, err := r.Client().Do(request)
	if err != nil {
		r.Fatal(err)
	}
	defer got.Body.Close()
	data, _ := io.ReadAll(got.Body)
	return response{gjson.ParseBytes(data), got.StatusCode, got.Header, string(data)}
}

func (r rig) want(status int, route, token, body string) response {
	r.Helper()
	got := r.call(route, token, body)
	if got.status != status {
		r.Fatalf("%s: %d %s, want %d", route, got.status, got.text, status)
	}
	return got
}

// seat makes a table and takes its human seats. It returns the table's path.
func (r rig) seat(setup string) (path string, tokens []string) {
	r.Helper()
	path = "/api/tables/" + r.want(201, "POST /api/tables", "", setup).Get("id").Str
	for _, seat := range gjson.Get(setup, "seats").Array() {
		if seat.Str == "human" {
			tokens = append(tokens, r.want(200, "POST "+path+"/join", "", `{"name":"someone"}`).Get("token").Str)
		}
	}
	return path, tokens
}

const twoPeople = `{"game":"toy","seats":["human","human"],"pace":"instant"}`

type client struct {
	testing.TB
	conn *websocket.Conn
}

func (r rig) dial(path, first string) client {
	r.Helper()
	conn, _, err := websocket.Dial(r.Context(), r.URL+path+"/socket", nil) //nolint:bodyclose // Dial closes it.
	if err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	c := client{r.TB, conn}
	c.send(first)
	return c
}

func hello(token string) string { return `{"type":"hello","token":"` + token + `"}` }

func (c client) send(message string) {
	c.Helper()
	if err := c.conn.Write(c.Context(), websocket.MessageText, []byte(message)); err != nil {
		c.Fatal(err)
	}
}

func (c client) read() (gjson.Result, error) {
	ctx, cancel := context.WithTimeout(c.Context(), 20*time.Second)
	defer cancel()
	_, data, err := c.conn.Read(ctx)
	return gjson.ParseBytes(data), err
}

// next wants the next message to have this type.
func (c client) next(kind string) gjson.Result {
	c.Helper()
	message, err := c.read()
	if err != nil || message.Get("type").Str != kind {
		c.Fatalf("got %s, %v; want a message of the type %s", message.Raw, err, kind)
	}
	return message
}

// ends wants an error with this code, and then the socket's end.
func (c client) ends(code string) {
	c.Helper()
	if got := c.next("error"); got.Get("error.code").Str != code {
		c.Fatalf("got %s, want the code %s", got.Raw, code)
	}
	if message, err := c.read(); websocket.CloseStatus(err) == -1 {
		c.Fatalf("got %s, %v; want a close", message.Raw, err)
	}
}
