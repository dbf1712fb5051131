package patch

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unsafe"
)

// shape is where a type keeps what encoding/json writes of it, worked out once.
type shape struct {
	of     reflect.Type
	form   form
	size   uintptr
	item   *shape
	fields []field
}

type form uint8

const (
	// opaque is whatever is rare or has rules of its own. It is left to encoding/json, and sent whole.
	opaque form = iota
	integer
	truth
	text
	// reference is a pointer or an interface.
	reference
	list
	object
)

var forms = map[reflect.Kind]form{
	reflect.Int: integer, reflect.Bool: truth, reflect.String: text,
	reflect.Pointer: reference, reflect.Interface: reference, reflect.Slice: list, reflect.Struct: object,
}

type field struct {
	name      string
	offset    uintptr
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
	s, pointer := &shape{of: t, form: forms[t.Kind()], size: t.Size()}, reflect.PointerTo(t)
	switch {
	case slices.Contains(holders, t), t == reflect.TypeFor[json.Number](), s.form == list && t.Elem().Kind() == reflect.Uint8,
		pointer.Implements(reflect.TypeFor[json.Marshaler]()), pointer.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		s.form = opaque
	case s.form == list, t.Kind() == reflect.Pointer:
		s.item = newShape(t.Elem(), append(holders, t))
	case s.form == object && !s.addFields(t, 0, append(holders, t)):
		s.form = opaque
	}
	return s
}

// addFields fails at the rarer rules of encoding/json.
func (s *shape) addFields(t reflect.Type, offset uintptr, holders []reflect.Type) bool {
	for f := range t.Fields() {
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case f.Tag.Get("json") == "-" || !f.IsExported() && !f.Anonymous:
		case f.Anonymous && name == "":
			if f.Type.Kind() != reflect.Struct || !s.addFields(f.Type, offset+f.Offset, holders) {
				return false
			}
		case name == "" || !isPlain(name) || options != "" && options != "omitempty" ||
			slices.ContainsFunc(s.fields, func(other field) bool { return other.name == name }):
			return false
		default:
			s.fields = append(s.fields, field{name, offset + f.Offset, options != "", newShape(f.Type, holders)})
		}
	}
	return true
}

// isShort is for an item that takes fewer bytes than an operation on it.
func (s *shape) isShort() bool { return s.form != reference && s.form != list && s.form != object }

// at is a typed pointer to a value of this shape.
func (s *shape) at(value unsafe.Pointer) reflect.Value { return reflect.NewAt(s.of, value) }

// follow is what a reference refers to, or nil.
func (s *shape) follow(value unsafe.Pointer) (*shape, unsafe.Pointer) {
	if s.item != nil {
		return s.item, *(*unsafe.Pointer)(value)
	}
	held := s.at(value).Elem().Elem()
	switch {
	case !held.IsValid():
		return nil, nil
	case held.Kind() == reflect.Pointer:
		return shapeOf(held.Type().Elem()), held.UnsafePointer()
	}
	// What an interface holds has no address.
	place := reflect.New(held.Type())
	place.Elem().Set(held)
	return shapeOf(held.Type()), place.UnsafePointer()
}

// itemsOf reads any slice. Its first item is nil only if the slice is.
func itemsOf(slice unsafe.Pointer) (first unsafe.Pointer, count int) {
	items := *(*[]struct{})(slice)
	return unsafe.Pointer(unsafe.SliceData(items)), len(items)
}

func (f *field) isShown(value unsafe.Pointer) bool {
	switch kind := f.shape.of.Kind; {
	case !f.omitEmpty:
		return true
	case f.shape.form == text:
		return *(*string)(value) != ""
	case kind() == reflect.Slice || kind() == reflect.Map || kind() == reflect.Array:
		return f.shape.at(value).Elem().Len() > 0
	default:
		return kind() == reflect.Struct || !f.shape.at(value).Elem().IsZero()
	}
}
