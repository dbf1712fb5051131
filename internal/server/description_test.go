//go:build unix

package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/google/jsonschema-go/jsonschema"
	"github.com/tidwall/gjson"

	"github.com/parlor/parlor/internal/server/httpapi"
	"github.com/parlor/parlor/internal/testgames"
)

// description checks every reply that a rig gets against what the server says of itself.
type description struct {
	gjson.Result
	routes *http.ServeMux
	// schemas finds one by its JSON.
	schemas sync.Map
}

var (
	described  description
	describing sync.Once
)

func (r *rig) description() *description {
	describing.Do(func() {
		got := httptest.NewRecorder()
		r.nodes[0].ServeHTTP(got, httptest.NewRequest(http.MethodGet, "/api/openapi.json", nil))
		described.Result, described.routes = gjson.Parse(got.Body.String()), http.NewServeMux()
		for path, methods := range described.Get("paths").Map() {
			for method := range methods.Map() {
				described.routes.Handle(strings.ToUpper(method)+" "+path, http.NotFoundHandler())
			}
		}
	})
	return &described
}

func (d *description) checkReply(request *http.Request, got response) error {
	_, pattern := d.routes.Handler(request)
	method, path, found := strings.Cut(pattern, " ")
	if !found && got.status >= 400 {
		return nil
	}
	status := fmt.Sprint(got.status)
	if got.status >= 400 {
		status = "default"
	}
	schema := d.Get("paths").Map()[path].Get(strings.ToLower(method) + ".responses." + status + ".content.application/json.schema")
	if !schema.Exists() {
		return fmt.Errorf("%s %s has no described reply %d", request.Method, request.URL.Path, got.status)
	}
	return d.check(schema.Raw, got.Result)
}

// check is stricter than the description, since it also refuses a field that is not in it.
func (d *description) check(schema string, value gjson.Result) error {
	resolved, known := d.schemas.Load(schema)
	if !known {
		whole := strings.NewReplacer("#/components/schemas/", "#/$defs/", `"properties":{`, `"additionalProperties":false,"properties":{`).
			Replace(fmt.Sprintf(`{"allOf":[%s],"$defs":%s}`, schema, d.Get("components.schemas").Raw))
		var parsed jsonschema.Schema
		err := json.Unmarshal([]byte(whole), &parsed)
		if err == nil {
			resolved, err = parsed.Resolve(nil)
		}
		if err != nil {
			return err
		}
		d.schemas.Store(schema, resolved)
	}
	return resolved.(*jsonschema.Resolved).Validate(value.Value())
}

func (r *rig) conforms(value gjson.Result, name string) {
	r.Helper()
	r.check(r.description().check(`{"$ref":"#/components/schemas/`+name+`"}`, value))
}

func TestTheDescriptionIsOpenAPIAndHasEveryRoute(t *testing.T) {
	r := start(t, Storage{Data: t.TempDir()})
	document, err := openapi3.NewLoader().LoadFromData([]byte(r.get("/api/openapi.json", "").Raw))
	r.check(err)
	r.check(document.Validate(t.Context()))
	operations := 0
	for _, methods := range document.Paths.Map() {
		operations += len(methods.Operations())
	}
	routes := append(httpapi.Routes(), "GET /healthz")
	for _, route := range routes {
		method, path, _ := strings.Cut(route, " ")
		if item := document.Paths.Value(path); item == nil || item.GetOperation(method) == nil || item.GetOperation(method).Summary == "" {
			t.Errorf("%s is not described", route)
		}
	}
	if document.OpenAPI != "3.1.0" || operations != len(routes) {
		t.Errorf("version %s has %d operations for %d routes", document.OpenAPI, operations, len(routes))
	}
}

func TestEachGamesRepliesAreAsDescribed(t *testing.T) {
	r := start(t, Storage{Data: t.TempDir()})
	for _, path := range []string{"/healthz", "/api/server", "/api/games", "/api/games/outliar?seats=7"} {
		r.get(path, "")
	}
	for i, g := range testgames.All {
		options := map[string]string{"yixing": `{"hands":1}`, "outliar": `{}`, "disland": `{"preset":"party"}`}[g.Name()]
		path := "/api/tables/" + r.ok("POST /api/tables", "",
			`{"game":%q,"pace":"instant","seats":["human","normal","normal","normal"],"options":%s}`, g.Name(), options).Get("id").Str
		r.get("/api/codes/"+r.get(path, "").Get("code").Str, "")
		token := r.ok("POST "+path+"/join", "", `{"name":"Me"}`).Get("token").Str
		r.conforms(r.dial(path, `{"token":%q}`, token).await(`"seq"`).Result, "TableMessage")
		r.call("GET "+path+"/hint", token, "")
		view := func(of string) string { return "ViewOf" + strings.ToUpper(of[:1]) + of[1:] }
		for seen := r.get(path, token); seen.Get("status").Str != "over"; seen = r.get(path, token) {
			r.conforms(seen.Get("view"), view(g.Name()))
			if legal := seen.Get("prompt.legal").Array(); len(legal) > 0 {
				prompt := int(seen.Get("prompt.id").Int())
				// A bot's higher claim may close the prompt first.
				r.call("POST "+path+"/actions", token, `{"prompt":%d,"action":%q}`, prompt, legal[prompt%len(legal)].Str)
			}
		}
		r.conforms(r.get(path, token).Get("view"), view(g.Name()))
		other := testgames.All[(i+1)%len(testgames.All)].Name()
		if r.description().check(`{"$ref":"#/components/schemas/`+view(other)+`"}`, r.get(path, token).Get("view")) == nil {
			t.Errorf("a view of %s passes for one of %s", g.Name(), other)
		}
		played := r.get(path+"/record", "").Raw
		for _, study := range []string{"verify", "replay?open=true", "summaries", "review?seat=0"} {
			// A slow machine may run out of a study's time.
			if got := r.call("POST /api/records/"+study, "", "%s", played); got.status != http.StatusOK && got.Get("error.details.why").Str != "time" {
				t.Errorf("%s of %s gave %s", study, g.Name(), got.Raw)
			}
		}
	}
}
