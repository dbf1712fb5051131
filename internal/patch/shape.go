package patch

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// shape is how encoding/json writes a type, worked out once.
type shape struct {
	kind     reflect.Kind
	size     uintptr
	isScalar bool
	// isOpaque is for whatever is not worth looking into, or has rules of its own: it is sent whole.
	isOpaque bool
	item     *shape
	fields   []field
}

type field struct {
	index []int
	// step is the field's part of a path.
	step      string
	omitEmpty bool
	shape     *shape
}

var shapes sync.Map

func shapeOf(t reflect.Type) *shape {
	known, ok := shapes.Load(t)
	if !ok {
		known, _ = shapes.LoadOrStore(t, newShape(t, nil))
	}
	return known.(*shape)
}

// newShape takes the types that hold this one, so that a recursive type ends.
func newShape(t reflect.Type, holders []reflect.Type) *shape {
	s, pointer := &shape{kind: t.Kind(), size: t.Size()}, reflect.PointerTo(t)
	switch {
	case slices.Contains(holders, t), s.kind == reflect.Map, s.kind == reflect.Slice && t.Elem().Kind() == reflect.Uint8,
		pointer.Implements(reflect.TypeFor[json.Marshaler]()), pointer.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		s.isOpaque = true
	case s.kind == reflect.Pointer, s.kind == reflect.Slice, s.kind == reflect.Array:
		s.item = newShape(t.Elem(), append(holders, t))
	case s.kind == reflect.Struct:
		s.isOpaque = !s.addFields(t, nil, append(holders, t))
	case s.kind != reflect.Interface:
		s.isScalar = true
	}
	return s
}

// addFields fails at the rarer rules of encoding/json.
func (s *shape) addFields(t reflect.Type, within []int, holders []reflect.Type) bool {
	for f := range t.Fields() {
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		index := slices.Concat(within, f.Index)
		switch {
		case f.Tag.Get("json") == "-" || !f.IsExported() && !f.Anonymous:
		case f.Anonymous && name == "":
			if f.Type.Kind() != reflect.Struct || !s.addFields(f.Type, index, holders) {
				return false
			}
		case name == "" || !isPlain(name) || options != "" && options != "omitempty" ||
			slices.ContainsFunc(s.fields, func(other field) bool { return other.step == "/"+name }):
			return false
		default:
			s.fields = append(s.fields, field{index, "/" + name, options != "", newShape(f.Type, holders)})
		}
	}
	return true
}

func (f *field) isShown(value reflect.Value) bool {
	switch kind := f.shape.kind; {
	case !f.omitEmpty || kind == reflect.Struct:
		return true
	case kind == reflect.Slice || kind == reflect.Map || kind == reflect.Array:
		return value.Len() > 0
	default:
		return !value.IsZero()
	}
}
