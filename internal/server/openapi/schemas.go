package openapi

import (
	"encoding"
	"encoding/json"
	"path"
	"reflect"
	"regexp"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// Schema is a JSON Schema.
type Schema = jsonschema.Schema

// aliased is a type that marshals itself as if it were another.
type aliased interface{ JSONAlias() any }

// Schemas holds one schema for each named struct.
type Schemas struct {
	ByName map[string]*Schema
	names  map[reflect.Type]string
}

// NewSchemas holds none yet.
func NewSchemas() *Schemas { return &Schemas{map[string]*Schema{}, map[reflect.Type]string{}} }

// Ref stands for the schema of a name.
func Ref(name string) *Schema { return &Schema{Ref: "#/components/schemas/" + name} }

// Of describes the JSON of a value's type. A Schema describes itself, and nil stands for anything.
func (s *Schemas) Of(value any) *Schema {
	if schema, ok := value.(*Schema); ok {
		return schema
	} else if value == nil {
		return &Schema{}
	}
	return s.of(reflect.TypeOf(value))
}

// Named is the schema that a struct's name stands for.
func (s *Schemas) Named(value any) *Schema { return s.ByName[path.Base(s.Of(value).Ref)] }

func (s *Schemas) of(t reflect.Type) *Schema {
	if own := s.own(t); own != nil {
		return own
	}
	return s.infer(t)
}

// own is nil for a type that needs no help to be inferred.
func (s *Schemas) own(t reflect.Type) *Schema {
	switch value := reflect.New(t).Interface().(type) {
	case aliased:
		return s.Of(value.JSONAlias())
	case encoding.TextMarshaler:
		return &Schema{Type: "string"}
	case json.Marshaler:
		return &Schema{}
	}
	if t.Kind() != reflect.Struct || t.Name() == "" {
		return nil
	}
	if s.names[t] == "" {
		name := notInNames.ReplaceAllString(Capital(path.Base(t.PkgPath()))+Capital(t.Name()), "")
		for s.ByName[name] != nil {
			name += "_"
		}
		s.names[t], s.ByName[name] = name, &Schema{}
		s.ByName[name] = s.infer(t)
	}
	return Ref(s.names[t])
}

var notInNames = regexp.MustCompile(`\W`)

// Capital begins a name with a capital.
func Capital(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

func (s *Schemas) infer(t reflect.Type) *Schema {
	parts := map[reflect.Type]*Schema{}
	s.findParts(t, parts, map[reflect.Type]bool{t: true})
	schema, err := jsonschema.ForType(t, &jsonschema.ForOptions{TypeSchemas: parts})
	if err != nil {
		// A game's view may hold itself, or a map with numbers for keys.
		return &Schema{}
	}
	mend(schema)
	return schema
}

// findParts finds the types within t that have schemas of their own.
func (s *Schemas) findParts(t reflect.Type, parts map[reflect.Type]*Schema, seen map[reflect.Type]bool) {
	var within []reflect.Type
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		within = append(within, t.Elem())
	case reflect.Struct:
		for _, field := range reflect.VisibleFields(t) {
			if field.IsExported() && !field.Anonymous && field.Tag.Get("json") != "-" {
				within = append(within, field.Type)
			}
		}
	}
	for _, part := range within {
		if seen[part] {
			continue
		}
		if seen[part], parts[part] = true, s.own(part); parts[part] == nil {
			s.findParts(part, parts, seen)
		}
	}
}

// mend lets a pointer be more than null, and lets an object gain fields in a later release.
func mend(s *Schema) {
	if s == nil {
		return
	}
	if len(s.Types) == 1 && s.Ref != "" {
		*s = Schema{AnyOf: []*Schema{{Ref: s.Ref}, {Type: "null"}}}
	} else if len(s.Types) == 1 {
		s.Types = nil
	}
	if s.AdditionalProperties != nil && s.AdditionalProperties.Not != nil {
		s.AdditionalProperties = nil
	}
	for _, property := range s.Properties {
		mend(property)
	}
	mend(s.Items)
	mend(s.AdditionalProperties)
}
