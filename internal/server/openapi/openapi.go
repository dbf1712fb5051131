// Package openapi describes routes as OpenAPI 3.1, from the Go types of their bodies.
package openapi

import (
	"cmp"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Operation is one route. Its types are given as values, as Schemas.Of takes them.
type Operation struct {
	ID, Summary string
	// Query gives each optional parameter a value of its type.
	Query map[string]any
	// Body is nil for none.
	Body, Reply any
	// Status is that of a success, if it is not 200.
	Status int
}

type object = map[string]any

// Describe takes operations by their patterns, such as "GET /api/games/{game}". refusal is the body of any failure.
func Describe(operations map[string]Operation, refusal any, schemas *Schemas) any {
	paths := map[string]object{}
	// In order, so that types of the same name are always told apart in the same way.
	for _, pattern := range slices.Sorted(maps.Keys(operations)) {
		method, path, _ := strings.Cut(pattern, " ")
		if paths[path] == nil {
			paths[path] = object{}
		}
		paths[path][strings.ToLower(method)] = operations[pattern].describe(path, refusal, schemas)
	}
	return object{
		"openapi": "3.1.0",
		"info":    object{"title": "Parlor", "version": "1", "description": "Seats count from 0, and matches and deals from 1. A reply may gain fields."},
		// Relative to this document, so that it holds wherever Parlor is mounted.
		"servers":  []object{{"url": ".."}},
		"paths":    paths,
		"security": []object{{}, {"bearer": []string{}}},
		"components": object{
			"schemas":         schemas.ByName,
			"securitySchemes": object{"bearer": object{"type": "http", "scheme": "bearer", "description": "A seat's token, or a member's key"}},
		},
	}
}

var wildcard = regexp.MustCompile(`{(\w+)}`)

func (o Operation) describe(path string, refusal any, schemas *Schemas) object {
	content := func(value any) object { return object{"application/json": object{"schema": schemas.Of(value)}} }
	parameters := []object{}
	for _, found := range wildcard.FindAllStringSubmatch(path, -1) {
		parameters = append(parameters, object{"name": found[1], "in": "path", "required": true, "schema": schemas.Of("")})
	}
	for _, name := range slices.Sorted(maps.Keys(o.Query)) {
		parameters = append(parameters, object{"name": name, "in": "query", "schema": schemas.Of(o.Query[name])})
	}
	status := cmp.Or(o.Status, http.StatusOK)
	success := object{"description": http.StatusText(status)}
	if status != http.StatusSwitchingProtocols {
		success["content"] = content(o.Reply)
	}
	described := object{
		"operationId": o.ID, "summary": o.Summary, "parameters": parameters,
		"responses": object{strconv.Itoa(status): success, "default": object{"description": "A refusal", "content": content(refusal)}},
	}
	if o.Body != nil {
		described["requestBody"] = object{"content": content(o.Body)}
	}
	return described
}
