//go:build unix

package server

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/server/httpapi"
)

// access is who may do what. Its columns are an outsider with no key, a member, a removed member, the owner, and
// another circle's owner. The member and the owner sit at {table}, which the owner hosts, and {other} is a third member.
// {self} is the caller, or the member for those who are not in the circle.
var access = []struct{ route, body, statuses string }{
	{"GET {circle}", ``, "401 200 401 200 401"},
	{"GET {circle}/ledger", ``, "401 200 401 200 401"},
	{"GET {circle}/socket", ``, "401 200 401 200 401"},
	{"POST {circle}/join", `{"name":"Aki"}`, "200 200 200 200 200"},
	{"POST {circle}/claim", `{"ticket":"guess"}`, "403 403 403 403 403"},
	{"POST {circle}/profile", `{"name":"Aki"}`, "401 200 401 200 401"},
	{"POST {circle}/call", ``, "401 200 401 200 401"},
	{"POST {circle}/sheets", `{"game":"toy","players":[{"member":"{other}","points":1},{"name":"Guest"}]}`, "401 200 401 200 401"},
	{"POST {circle}/settings", `{"approval":true}`, "401 403 401 200 401"},
	{"POST {circle}/season", `{"name":"Spring"}`, "401 403 401 200 401"},
	{"POST {circle}/matches/{match}/void", ``, "401 403 401 200 401"},
	{"POST {circle}/members/{other}/approve", ``, "401 403 401 200 401"},
	{"POST {circle}/members/{other}/owner", `{"on":true}`, "401 403 401 200 401"},
	{"POST {circle}/members/{self}/owner", `{"on":true}`, "401 403 401 200 401"},
	{"POST {circle}/members/{other}/link", ``, "401 403 401 403 401"},
	{"POST {circle}/members/{self}/link", ``, "401 200 401 200 401"},
	{"POST {circle}/members/{other}/recover", ``, "401 403 401 200 401"},
	{"POST {circle}/members/{self}/recover", ``, "401 200 401 200 401"},
	{"DELETE {circle}/members/{other}", ``, "401 403 401 200 401"},
	{"DELETE {circle}/members/{self}", ``, "401 200 401 200 401"},
	{"DELETE {circle}", ``, "401 403 401 200 401"},
	{"POST /api/circles", `{"name":"Mine","owner":"Aki"}`, "201 201 201 201 201"},
	{"POST /api/tables", `{"game":"toy","seats":["human","human"],"circle":"{id}"}`, "401 201 401 201 401"},

	{"GET {table}", ``, "401 200 401 200 401"},
	{"GET {table}/socket", ``, "401 200 401 200 401"},
	{"GET {table}/record", ``, "401 200 401 200 401"},
	// The toy has no coach, and the match is over: a member gets as far as being told so.
	{"GET {table}/hint", ``, "401 403 401 403 401"},
	{"POST {table}/actions", `{"prompt":99,"action":"bid"}`, "401 409 401 409 401"},
	{"POST {table}/say", `{"statement":"hello"}`, "401 409 401 409 401"},
	{"POST {table}/end", ``, "401 403 401 200 401"},
	{"POST {table}/join", `{}`, "401 200 401 200 401"},
	{"POST {table}/ask", `{}`, "401 200 401 200 401"},
	{"POST {table}/chat", `{"text":"hi"}`, "401 200 401 200 401"},
	{"POST {table}/react", `{"reaction":"tea"}`, "401 200 401 200 401"},
	{"POST {table}/face", `{"face":"pig"}`, "401 200 401 200 401"},
	{"POST {table}/leave", ``, "401 200 401 200 401"},
	{"POST {table}/stage", ``, "401 200 401 200 401"},
	{"POST {table}/stand-in", `{"seat":0,"on":true}`, "401 403 401 200 401"},
	{"POST {table}/settings", `{"timer":9}`, "401 403 401 200 401"},
	{"POST {table}/seats", `{"seat":1,"occupant":"human"}`, "401 403 401 200 401"},
	{"POST {table}/start", ``, "401 403 401 200 401"},
	{"POST {table}/lock", `{"on":true}`, "401 403 401 200 401"},
	{"POST {table}/readmit", `{"name":"Ren"}`, "401 403 401 200 401"},
	{"DELETE {table}", ``, "401 403 401 200 401"},
	// A circle's table leaves these to its circle.
	{"POST {table}/name", `{"name":"Aki"}`, "401 409 401 409 401"},
	{"POST {table}/transfer", ``, "401 409 401 409 401"},
	{"POST {table}/recover", `{"seat":1}`, "401 403 401 409 401"},
	{"POST {table}/claim", `{"ticket":"guess"}`, "401 403 401 403 401"},
}

// scene is a circle with a finished match, and the key of each column of access.
type scene struct {
	keys  []string
	names func(column int) *strings.Replacer
}

func (r *rig) newScene(stranger person) scene {
	owner := r.found("Mei")
	member, other, removed := r.join(owner, "Ren"), r.join(owner, "Yui"), r.join(owner, "Bo")
	path, tokens := r.open(`,"options":{"games":1}`, owner, member)
	r.finish(path, tokens)
	r.ok("DELETE "+removed.own(), owner.key, "")
	match := r.ledger(owner, "").Get("matches.0.id").Str
	return scene{[]string{"", member.key, removed.key, owner.key, stranger.key}, func(column int) *strings.Replacer {
		self := map[bool]string{false: member.member, true: owner.member}[column == 3]
		return strings.NewReplacer("{circle}", owner.path, "{id}", owner.circle, "{table}", path, "{other}", other.member, "{self}", self, "{match}", match)
	}}
}

func (r *rig) statusOf(route, key, body string) int {
	path, isSocket := strings.CutSuffix(route[len("GET "):], "/socket")
	if !isSocket {
		return r.call(route, key, "%s", body).status
	}
	s := r.dial(path, `{"token":%q}`, key)
	defer func() { _ = s.CloseNow() }()
	if code := s.await("type").Get("error.code").Str; slices.Contains([]string{"bad_key", "bad_token", "members_only"}, code) {
		return 401
	} else if code != "" {
		r.Errorf("%s ends with %s", route, code)
	}
	return 200
}

func TestWhoMayDoWhat(t *testing.T) {
	onBoth(t, map[string]func(*rig){"every route": func(r *rig) {
		stranger := r.found("Kai")
		now := r.newScene(stranger)
		for _, row := range access {
			var got []string
			for column := range now.keys {
				names := now.names(column)
				status := r.statusOf(names.Replace(row.route), now.keys[column], names.Replace(row.body))
				if got = append(got, fmt.Sprint(status)); status == 200 && !strings.HasPrefix(row.route, "GET") {
					now = r.newScene(stranger)
				}
			}
			if strings.Join(got, " ") != row.statuses {
				r.Errorf("%s gives %v, want %s", row.route, got, row.statuses)
			}
		}
	}})
}

func TestTheAccessTableHasEveryRoute(t *testing.T) {
	patterns := strings.NewReplacer(
		"{circle}", "/api/circles/{id}", "{table}", "/api/tables/{id}", "{other}", "{item}", "{self}", "{item}", "{match}", "{item}")
	tried := map[string]bool{}
	for _, row := range access {
		tried[patterns.Replace(row.route)] = true
	}
	for _, route := range httpapi.Routes() {
		if !tried[route] && (strings.Contains(route, "/circles") || strings.Contains(route, "/tables")) {
			t.Errorf("nothing says who may %s", route)
		}
	}
}
