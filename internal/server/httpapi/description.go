package httpapi

import (
	"encoding/json"
	"net/http"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/circle"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/server/openapi"
	"github.com/parlor/parlor/internal/table"
)

func (s *server) describeAPI(w http.ResponseWriter, _ *http.Request) error {
	return respondWith(w, http.StatusOK)(s.description())
}

// describe is the OpenAPI description of a server with these games.
func describe(games engine.Catalog) (json.RawMessage, error) {
	schemas, anyView := openapi.NewSchemas(), &openapi.Schema{Description: "What one viewer knows of the game"}
	for _, g := range games {
		view, err := sampleView(g)
		if err != nil {
			return nil, err
		}
		name, schema := "ViewOf"+openapi.Capital(g.Name()), schemas.Of(view)
		// A game's view is often a pointer, and never null.
		if schema.AnyOf != nil {
			schema = schema.AnyOf[0]
		}
		schemas.ByName[name], anyView.AnyOf = schema, append(anyView.AnyOf, openapi.Ref(name))
	}
	schemas.ByName["View"] = anyView
	// These fields have no type of their own in Go.
	schemas.Named(table.Snapshot{}).Properties["view"] = &openapi.Schema{AnyOf: []*openapi.Schema{openapi.Ref("View"), {Type: "null"}}}
	schemas.Named(record.Position{}).Properties["view"] = openapi.Ref("View")
	schemas.Named(record.Replay{}).Properties["scene"] = schemas.Of(record.Position{})
	schemas.Named(record.Frame{}).Properties["patch"] = schemas.Of([]table.Change{})
	for _, onSockets := range []any{Request{}, Reply{}, table.Message{}, circle.Message{}} {
		schemas.Of(onSockets)
	}
	return json.Marshal(openapi.Describe(operations(), refused{}, schemas))
}

// sampleView has the type that a game sends.
func sampleView(g engine.Game) (any, error) {
	info, err := g.Describe(0)
	if err != nil {
		return nil, err
	}
	match, _, err := g.NewMatch(info.Seats, nil)
	if err != nil {
		return nil, err
	}
	for _, event := range match.Deal(game.Seed{}) {
		match.Apply(event)
	}
	view, _ := match.Show(game.Viewer{}, nil, nil)
	return view, nil
}
