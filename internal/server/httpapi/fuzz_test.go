package httpapi

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/parlor/parlor/internal/effort"
)

// posts is every route that gives a table an input, after the table's path.
func posts() (routes []string) {
	for _, pattern := range Routes() {
		if route, ok := strings.CutPrefix(pattern, "POST /api/tables/{id}"); ok {
			routes = append(routes, route)
		}
	}
	return routes
}

// sane is whether a reply is a success, or a refusal that is the request's own fault.
func sane(got response) bool {
	code := got.Get("error.code").Str
	return got.status < 300 || got.status < 500 && code != "" && code != "table_stopped" && got.Get("error.message").Str != ""
}

var sampleBodies = []string{
	``, `{}`, `[`, `{"name":"小明"}`, `{"prompt":1,"action":"bid"}`, `{"prompt":1e99}`, `{"seat":1,"swap_with":0}`,
	`{"seat":-1,"on":true}`, `{"text":"hi","channel":[0,1]}`, `{"ticket":"x"}`, `{"seats":99999999999}`,
	`{"game":"yixing","seats":["human","easy","easy","human"],"options":{"hands":1}}`,
	`{"type":"action","prompt":1,"action":"bid"}`, `{"type":"ping"}`, `{"face":"ox"}`, `{"reaction":"tea"}`,
	`{"on":true}`, `{"seat":1}`, `{"seat":9,"nonce":"x"}`, `{"game":"toy","seats":["human","human"],"circle":"\u0000"}`,
}

func FuzzRequests(f *testing.F) {
	for i := range posts() {
		f.Add(uint8(i), i%2 == 0, sampleBodies[i])
		f.Add(uint8(i), true, sampleBodies[len(sampleBodies)-1-i])
	}
	server := start(f).Server
	f.Fuzz(func(t *testing.T, route uint8, begun bool, body string) {
		r, setup := rig{t, server}, twoPeople
		if !begun {
			setup = `{"game":"toy","seats":["human","human"],"autostart":false}`
		}
		path, tokens := r.seat(setup)
		for _, target := range []string{"/api/tables", path + posts()[int(route)%len(posts())]} {
			if got := r.call("POST "+target, tokens[0], body); !sane(got) {
				t.Fatalf("%s gave %d %s", target, got.status, got.text)
			}
		}
	})
}

func FuzzSocket(f *testing.F) {
	for _, body := range sampleBodies {
		f.Add(body)
	}
	server := start(f).Server
	f.Fuzz(func(t *testing.T, message string) {
		r := rig{t, server}
		path, tokens := r.seat(twoPeople)
		if reply, err := r.dial(path, message).read(); err != nil || !reply.Get("type").Exists() {
			t.Fatalf("as the hello it gave %s, %v", reply.Raw, err)
		}
		player := r.dial(path, hello(tokens[0]))
		player.next("snapshot")
		player.send(message)
		if reply, err := player.read(); err != nil || !reply.Get("type").Exists() {
			t.Fatalf("it gave %s, %v", reply.Raw, err)
		}
		r.want(200, "GET "+path, "", "")
	})
}

// Any requests in any order leave a table working, and those that are refused change nothing.
func TestNoRunOfRequestsBreaksATable(t *testing.T) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", fmt.Sprint(effort.Of(100)))); err != nil {
		t.Fatal(err)
	}
	r := start(t)
	seat := []any{0, 1, 2, 1, 0, 2, -1, 8, "1"}
	fields := map[string]map[string][]any{
		"/join":     {"name": {"ann", "", strings.Repeat("n", 40), 7}},
		"/name":     {"name": {"bo", nil}},
		"/actions":  {"prompt": {1, 1, 2, 3, 4, 0}, "action": {"bid", "pass", "pass", "name 1", "name 0", "yield", "continue", ""}},
		"/settings": {"seats": {nil, 2, 3, 4, 9}, "game": {nil, nil, "talking", "toy", "yixing", "chess"}},
		"/seats":    {"seat": seat, "occupant": {"human", nil, nil}, "swap_with": {nil, nil, 0, 1, 5}},
		"/chat":     {"text": {"hi", ""}, "channel": {nil, []int{0, 1}, []int{9}}},
		"/say":      {"statement": {"hello", "will bid", "", 3}, "channel": {nil, nil, []int{0, 1}, []int{64}}},
		"/stand-in": {"seat": seat, "on": {false}},
	}
	// No bot is let in, since its moves would change the table meanwhile.
	routes := slices.DeleteFunc(append(posts(), "/actions", "/actions", "/start"), func(route string) bool { return route == "/leave" })
	rapid.Check(t, func(t *rapid.T) {
		path, tokens := r.seat(`{"game":"toy","seats":["human","human"],"pace":"instant","autostart":false}`)
		for range 20 {
			route, body := rapid.SampledFrom(routes).Draw(t, "route"), map[string]any{}
			for _, name := range slices.Sorted(maps.Keys(fields[route])) {
				body[name] = rapid.SampledFrom(fields[route][name]).Draw(t, name)
			}
			text, _ := json.Marshal(body)
			token := rapid.SampledFrom(tokens).Draw(t, "token")
			before := r.call("GET "+path, token, "").text
			got := r.call("POST "+path+route, token, string(text))
			if after := r.call("GET "+path, token, "").text; !sane(got) || got.status != 200 && after != before {
				t.Fatalf("%s %s gave %d %s, and the table went from\n%s\nto\n%s", route, text, got.status, got.text, before, after)
			}
			if joined := got.Get("token"); joined.Exists() {
				tokens = append(tokens, joined.Str)
			}
		}
	})
}
