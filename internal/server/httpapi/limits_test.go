package httpapi

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"
)

func (r rig) limited(got response, cause string) {
	r.Helper()
	if got.status != 429 || got.header.Get("Retry-After") == "" || !strings.Contains(got.Get("error.message").Str, cause) {
		r.Fatalf("got %d %s, want 429 with %q", got.status, got.text, cause)
	}
}

func (r rig) upgrade(path string, headers ...string) response {
	return r.call("GET "+path+"/socket", "", "", append(headers, "Upgrade", "websocket")...)
}

var twice = Rate{2, time.Hour}

func TestEachRateNamesItsLimit(t *testing.T) {
	r := startWith(t, Config{Limits: Limits{Requests: twice}})
	r.want(200, "GET /api/games", "", "")
	r.want(200, "GET /api/games", "", "")
	r.limited(r.call("GET /api/games", "", "", "X-Forwarded-For", "192.0.2.1"), "requests from one address is 2")
	r.want(200, "GET /healthz", "", "")

	r = startWith(t, Config{Limits: Limits{Orders: twice}})
	full, seated := r.seat(twoPeople)
	r.limited(r.call("POST "+full+"/name", seated[0], `{"name":"ann"}`), "orders from one address is 2")
	r.want(200, "POST "+full+"/actions", seated[0], `{"prompt":1,"action":"pass"}`)

	r = startWith(t, Config{Limits: Limits{NewTables: twice, Guesses: twice, Remarks: twice, Reactions: twice, Messages: Rate{3, time.Hour}}})
	r.seat(twoPeople)
	path, tokens := r.seat(twoPeople)
	r.limited(r.call("POST /api/tables", "", twoPeople), "new tables and circles from one address is 2")

	code := "GET /api/codes/" + r.want(200, "GET "+path, "", "").Get("code").Str
	player := r.dial(path, hello(tokens[0]))
	player.next("snapshot")
	for range 2 {
		r.want(200, code, "", "")
		r.want(404, "GET /api/codes/000000", "", "")
		player.send(`{"type":"ping"}`)
		player.next("pong")
	}
	r.limited(r.call(code, "", ""), "wrong codes and server keys from one address is 2")
	player.send(`{"type":"ping"}`)
	player.ends(tooFast)

	for range 2 {
		r.want(200, "POST "+path+"/chat", tokens[0], `{"text":"hi"}`)
	}
	r.limited(r.call("POST "+path+"/chat", tokens[0], `{"text":"hi"}`), "statements from one seat is 2")
	r.limited(r.call("POST "+path+"/say", tokens[0], `{"statement":"hello"}`), "statements from one seat is 2")
	r.want(200, "POST "+path+"/chat", tokens[1], `{"text":"hi"}`)

	for range 2 {
		r.want(200, "POST "+path+"/react", tokens[0], `{"reaction":"tea"}`)
	}
	r.limited(r.call("POST "+path+"/react", tokens[0], `{"reaction":"tea"}`), "reactions from one seat is 2")
	r.want(200, "POST "+path+"/react", tokens[1], `{"reaction":"tea"}`)
}

func TestEachCountNamesItsLimit(t *testing.T) {
	r := startWith(t, Config{Limits: Limits{Tables: 1, SpectatorsPerTable: 1, SocketsPerSeat: 1}})
	path, tokens := r.seat(twoPeople)
	r.limited(r.call("POST /api/tables", "", twoPeople), "tables on this server is 1")
	for _, token := range []string{"", tokens[0]} {
		r.dial(path, hello(token)).next("snapshot")
		r.dial(path, hello(token)).ends(tooMany)
	}

	for cause, limits := range map[string]Limits{"from one address is 1": {SocketsPerAddress: 1}, "on this server is 1": {Sockets: 1}} {
		r = startWith(t, Config{Limits: limits})
		path, _ = r.seat(twoPeople)
		only := r.dial(path, hello(""))
		only.next("snapshot")
		r.limited(r.upgrade(path), cause)
		_ = only.conn.CloseNow()
		for tries := 0; r.upgrade(path).status == 429; tries++ {
			if time.Sleep(10 * time.Millisecond); tries == 2000 {
				t.Fatal("a closed socket keeps its place")
			}
		}
	}
}

func TestTwentyPhonesBehindOneRouterMeetNoLimit(t *testing.T) {
	r := startWith(t, Config{Limits: DefaultLimits})
	for range 10 {
		path, tokens := r.seat(twoPeople)
		code := r.want(200, "GET "+path, "", "").Get("code").Str
		for _, token := range tokens {
			// Each mistypes the code, reloads with its old sockets still open, and chats.
			for range 3 {
				r.want(404, "GET /api/codes/000000", "", "")
				r.dial(path, hello(token)).next("snapshot")
				r.want(200, "POST "+path+"/chat", token, `{"phrase":"hello"}`)
			}
			r.want(200, "GET /api/codes/"+code, "", "")
			r.dial(path, hello("")).next("snapshot")
		}
	}
}

func TestOnlyATrustedProxyNamesTheClient(t *testing.T) {
	s := newProxies([]netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")})
	for _, c := range []struct{ remote, forwarded, want string }{
		{"192.0.2.1:5", "198.51.100.7", "192.0.2.1"},
		{"127.0.0.1:5", "", "127.0.0.1"},
		{"127.0.0.1:5", "nonsense", "127.0.0.1"},
		{"127.0.0.1:5", "203.0.113.9, 198.51.100.7", "198.51.100.7"},
		{"[::ffff:127.0.0.1]:5", "198.51.100.7:80, 127.0.0.2", "198.51.100.7"},
		{"127.0.0.1:5", "8.8.8.8, nonsense", "127.0.0.1"},
		{"127.0.0.1:5", "127.0.0.3", "127.0.0.3"},
		{"[2001:db8:0:1:2:3:4:5]:5", "", "2001:db8:0:1::/64"},
	} {
		request := httptest.NewRequest(http.MethodGet, "/", nil)
		request.RemoteAddr = c.remote
		request.Header.Set("X-Forwarded-For", c.forwarded)
		if got := s.clientOf(request); got != c.want {
			t.Errorf("%s for %q is %s, want %s", c.remote, c.forwarded, got, c.want)
		}
	}
}

func TestOtherSitesPagesAreRefused(t *testing.T) {
	r := startWith(t, Config{InviteURL: "https://parlor.example"})
	path, _ := r.seat(twoPeople)
	for origin, allowed := range map[string]bool{
		r.URL: true, "https://parlor.example": true,
		"https://parlor.example.evil.example": false, "http://127.0.0.1:1": false, "null": false,
	} {
		socket, post := r.upgrade(path, "Origin", origin), r.call("POST /api/tables", "", twoPeople, "Origin", origin)
		if (socket.Get("error.code").Str != badOrigin) != allowed || (post.status == 201) != allowed {
			t.Errorf("from %s: the socket gave %d and the route %d", origin, socket.status, post.status)
		}
	}
}

func TestASlowReaderIsDroppedAndCatchesUp(t *testing.T) {
	r := start(t)
	path, tokens := r.seat(twoPeople)
	slow := r.dial(path, hello(""))
	slow.next("snapshot")
	// Enough to fill the system's buffers too. The table never waits for the reader.
	lines := 0
	for ; r.want(200, "GET "+path, "", "").Get("spectators").Int() == 1; lines++ {
		if lines == 5000 {
			t.Fatal("the slow reader is still there")
		}
		r.want(200, "POST "+path+"/chat", tokens[0], fmt.Sprintf(`{"text":"%s%d"}`, strings.Repeat("<", 290), lines))
	}
	for {
		if _, err := slow.read(); err != nil {
			break
		}
	}
	back := r.dial(path, hello(""))
	if got := back.next("snapshot").Get("table.chat.0.lines.@reverse.0.number").Int(); int(got) != lines {
		t.Errorf("it caught up to line %d of %d", got, lines)
	}
}
