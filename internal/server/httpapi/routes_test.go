package httpapi

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/dispatch"
	"github.com/parlor/parlor/internal/engine"
)

func TestAProgramPlaysAHandOfYixing(t *testing.T) {
	r := start(t)
	path, tokens := r.seat(`{"game":"yixing","seats":["human","human","human","human"],"options":{"hands":1},"pace":"instant","autostart":true}`)
	if spectator := r.want(200, "GET "+path, "", ""); spectator.Get("prompt").Raw != "null" || spectator.Get("scores").Raw != "[0,0,0,0]" {
		t.Fatalf("a spectator sees %s", spectator.text)
	}
	// At instant pace somebody is always asked, until the hand is over.
	for asked := true; asked; {
		asked = false
		for _, token := range tokens {
			if prompt := r.want(200, "GET "+path, token, "").Get("prompt"); prompt.IsObject() {
				r.want(403, "GET "+path+"/record", "", "")
				answer := fmt.Sprintf(`{"prompt":%s,"action":%s}`, prompt.Get("id").Raw, prompt.Get("legal.0").Raw)
				r.want(200, "POST "+path+"/actions", token, answer)
				r.want(200, "POST "+path+"/actions", token, answer)
				asked = true
			}
		}
	}
	end := r.want(200, "GET "+path, "", "")
	record := r.want(200, "GET "+path+"/record", "", "")
	if end.Get("status").Str != "over" || record.Get("scores").Raw != end.Get("scores").Raw || record.Get("deals.0.seed").Str != end.Get("deal.seed").Str {
		t.Errorf("the table ends as %s", end.text)
	}
	if one := r.want(200, "GET "+path+"/record?match=1&deal=1", "", ""); one.Get("deals").Raw != record.Get("deals").Raw {
		t.Error("the one deal's record differs from the match's")
	}
}

func TestRefusalsNameTheirCauseAndChangeNothing(t *testing.T) {
	r := start(t)
	path, tokens := r.seat(twoPeople)
	before := r.want(200, "GET "+path, tokens[0], "").text
	const create = "POST /api/tables"
	act := "POST " + path + "/actions"
	for _, c := range []struct {
		route, token, body string
		status             int
		code, cause        string
	}{
		{create, "", ``, 400, "bad_request", "a JSON object"},
		{create, "", `null`, 400, "bad_request", "a JSON object"},
		{create, "", `{"game":`, 400, "bad_request", "ends too soon"},
		{create, "", `{'game':1}`, 400, "bad_request", "at byte 2"},
		{create, "", twoPeople + `}`, 400, "bad_request", "more follows"},
		{create, "", `{"seats":4}`, 400, "bad_request", `"seats" must be an array, not number`},
		{create, "", `{"gaem":"toy"}`, 400, "bad_request", `unknown field "gaem"`},
		{create, "", "{\"game\":\"\xc2\xe9\xbd\xab\"}", 400, "bad_request", "UTF-8"},
		{create, "", `{"game":"` + strings.Repeat("a", dispatch.MaxBody) + `"}`, 413, "too_large", "16 KiB"},
		{create, "", `{"game":"chess","seats":[]}`, 400, "unknown_game", "yixing"},
		{create, "", `{"game":"toy","seats":["human","exec:sh"]}`, 400, "unknown_bot", "exec:sh"},
		{create, "", `{"game":"toy","seats":["human","human"],"options":{"x":1}}`, 400, "bad_option", `"x"`},
		{"GET /api/tables/nowhere", "", ``, 404, "no_table", "no such table"},
		{"GET /api/tables/nowhere/record", "", ``, 404, "no_table", "no such table"},
		{"GET " + path, "guess", ``, 401, "bad_token", "no seat"},
		{"POST " + path + "/join", "", `{"name":"late"}`, 409, "table_full", "taken"},
		{act, "", `{"prompt":1,"action":"bid"}`, 401, "bad_token", "token"},
		{act, tokens[0], `{"prompt":"1","action":"bid"}`, 400, "bad_request", "a whole number"},
		{act, tokens[0], `{"prompt":9,"action":"bid"}`, 409, "stale_prompt", "no prompt 9"},
		{act, tokens[0], `{"prompt":1,"action":"fight"}`, 400, "illegal_action", "fight"},
		{act, tokens[0], `{"prompt":1}`, 400, "bad_action", "no action"},
		{"GET " + path + "/record?deal=1", tokens[0], ``, 403, "still_in_play", "deal 1"},
		{"GET " + path + "/record?match=2", "", ``, 404, "no_record", "no match 2"},
		{"GET " + path + "/record?deal=0", "", ``, 400, "bad_request", "from 1"},
		{"GET " + path + "/socket", "", ``, 400, "bad_request", "WebSocket"},
		{"GET /api/games/toy?seats=9", "", ``, 400, "bad_seats", "2 to 8"},
		{"PUT " + path, "", ``, 405, "bad_method", "DELETE or GET"},
		{"GET /api/nothing", "", ``, 404, "no_route", "/api/nothing"},
	} {
		got := r.call(c.route, c.token, c.body)
		if got.status != c.status || got.Get("error.code").Str != c.code || !strings.Contains(got.Get("error.message").Str, c.cause) {
			t.Errorf("%s %.60s: %d %s, want %d %s with %q", c.route, c.body, got.status, got.text, c.status, c.code, c.cause)
		}
	}
	if after := r.want(200, "GET "+path, tokens[0], "").text; after != before {
		t.Errorf("the table was\n%s\nand is now\n%s", before, after)
	}
}

func TestABodySavedByAnEditorIsRead(t *testing.T) {
	start(t).want(201, "POST /api/tables", "", "\ufeff"+strings.ReplaceAll(twoPeople, ",", ",\r\n\t")+"\r\n")
}

func TestFriendsGatherAndPlay(t *testing.T) {
	r := startWith(t, Config{InviteURL: "http://192.168.1.5:8080"})
	if got := r.want(200, "GET /api/server", "", "").Get("invite_url").Str; got != "http://192.168.1.5:8080" {
		t.Errorf("the invitation's address is %q", got)
	}
	path, tokens := r.seat(`{"game":"toy","seats":["human","human","human"],"autostart":false}`)
	post, host := "POST "+path, tokens[0]
	code := r.want(200, "GET "+path, "", "").Get("code").Str
	wide := strings.Map(func(c rune) rune { return c - '!' + '！' }, code)
	for _, typed := range []string{code, strings.ToLower(code[:3] + "%20" + code[3:]), wide, strings.NewReplacer("0", "o", "1", "l").Replace(code)} {
		if id := r.want(200, "GET /api/codes/"+typed, "", "").Get("id").Str; "/api/tables/"+id != path {
			t.Errorf("%q found %s", typed, id)
		}
	}
	r.want(400, "GET /api/codes/ABC", "", "")

	removed := r.dial(path, hello(tokens[2]))
	removed.next("snapshot")
	r.want(403, post+"/start", tokens[1], "")
	r.want(200, post+"/settings", host, `{"seats":3,"timer":60}`)
	removed.next("update")
	r.want(200, post+"/seats", host, `{"seat":2,"occupant":"random"}`)
	removed.ends("bad_token")
	r.want(200, post+"/name", host, `{"name":"host"}`)
	r.want(200, post+"/start", host, "")
	r.want(409, post+"/seats", host, `{"seat":1,"swap_with":0}`)
	r.want(200, post+"/stand-in", host, `{"seat":1,"on":true}`)

	ticket := r.want(200, post+"/transfer", tokens[1], `{}`).text
	moved := r.want(200, post+"/claim", "", ticket).Get("token").Str
	r.want(403, post+"/claim", "", ticket)
	r.want(200, post+"/leave", host, "")
	r.want(200, post+"/end", moved, "")
	if record := r.want(200, "GET "+path+"/record", "", ""); record.Get("ending").Str != "abandoned" || record.Get("players.0.name").Str != "host" {
		t.Errorf("the record is %s", record.text)
	}
}

func TestGamesAreDescribed(t *testing.T) {
	r := start(t)
	if got := r.want(200, "GET /api/games", "", "").Get(`#(name=="yixing").options.0.name`).Str; got != "preset" {
		t.Errorf("Yixing's first option is %q", got)
	}
	if got := r.want(200, "GET /api/games/toy?seats=7", "", "").Get("seats").Int(); got != 7 {
		t.Errorf("described for %d seats", got)
	}
}

func TestThePageIsCompressedAndCached(t *testing.T) {
	r := start(t)
	r.want(200, "GET /healthz", "", "")
	index := r.want(200, "GET /", "", "")
	if index.text != "<!doctype html>" || index.header.Get("Cache-Control") != "no-cache" ||
		!strings.HasPrefix(index.header.Get("Content-Security-Policy"), "default-src 'none'; script-src 'self';") {
		t.Errorf("got %q with %v", index.text, index.header)
	}
	if again := r.call("GET /", "", "", "If-None-Match", index.header.Get("ETag")); again.status != 304 {
		t.Errorf("an unchanged page gave %d", again.status)
	}
	script := r.call("GET /assets/app.js", "", "", "Accept-Encoding", "gzip")
	if !strings.HasPrefix(script.text, "\x1f\x8b") || !strings.Contains(script.header.Get("Cache-Control"), "immutable") {
		t.Errorf("got %q with %v", script.text, script.header)
	}
	if plain := r.call("GET /assets/app.js", "", "", "Accept-Encoding", "gzip;q=0"); !strings.HasPrefix(plain.text, "let app") {
		t.Errorf("a client that refuses gzip got %v", plain.header)
	}
}

func TestALateEndSparesTheRematch(t *testing.T) {
	r := start(t)
	path, tokens := r.seat(twoPeople)
	r.want(200, "POST "+path+"/end", tokens[0], `{"match":1}`)
	r.want(200, "POST "+path+"/start", tokens[0], `{"match":1}`)
	r.want(409, "POST "+path+"/end", tokens[0], `{"match":1}`)
	r.want(200, "POST "+path+"/end", tokens[0], "")
	r.want(409, "POST "+path+"/start", tokens[0], `{"match":1}`)
	if got := r.want(200, "GET "+path, "", ""); got.Get("match").Int() != 2 || got.Get("status").Str != "over" {
		t.Errorf("the table is %s", got.text)
	}
}

func TestAStatementCountsOnceAndReachesSockets(t *testing.T) {
	r := start(t)
	path, tokens := r.seat(`{"game":"talking","seats":["human","human"],"talk":false}`)
	listener := r.dial(path, hello(tokens[1]))
	listener.next("snapshot")
	r.want(401, "POST "+path+"/say", "", `{"statement":"hello"}`)
	if refusal := r.want(400, "POST "+path+"/say", tokens[0], `{"statement":"hullo"}`); refusal.Get("error.code").Str != engine.BadStatement {
		t.Errorf("got %s", refusal.text)
	}
	for range 2 {
		r.want(200, "POST "+path+"/say", tokens[0], `{"statement":"will bid","nonce":"once"}`)
	}
	const said = `{"seat":0,"statement":"will bid","moment":1}`
	if update := listener.next("update"); update.Get("patch").Raw != `[{"op":"add","path":"/talk/said/-","value":`+said+`}]` {
		t.Errorf("the update is %s", update)
	}
	if talk := r.want(200, "GET "+path, "", "").Get("talk").Raw; talk != `{"legal":[],"said":[`+said+`]}` {
		t.Errorf("a spectator gets %s", talk)
	}
}
