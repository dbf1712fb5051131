package patch

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"
)

// shape is where a type keeps what encoding/json writes of it, worked out once.
type shape struct {
	of     reflect.Type
	form   form
	size   uintptr
	item   *shape
	fields []field
	// spellings remembers the JSON of each value of a spelled type.
	spellings *[256]atomic.Pointer[[]byte]
	// held is the shape of what an interface held last, which it mostly holds again.
	held atomic.Pointer[shape]
}

type form uint8

const (
	// opaque is whatever is rare or has rules of its own. It is left to encoding/json, and sent whole.
	opaque form = iota
	integer
	truth
	text
	// spelled is a byte with a MarshalText, such as a tile.
	spelled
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
	name   string
	offset uintptr
	// words is its size in aligned words, or 0.
	words     uint8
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
	case t.Kind() == reflect.Uint8 && t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) && !pointer.Implements(reflect.TypeFor[json.Marshaler]()):
		s.form, s.spellings = spelled, new([256]atomic.Pointer[[]byte])
	case slices.Contains(holders, t), t.Kind() == reflect.Interface && t.NumMethod() > 0,
		t == reflect.TypeFor[json.Number](), s.form == list && t.Elem().Kind() == reflect.Uint8,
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
		if options == "omitzero" && f.Type.Kind() <= reflect.Uint64 && !reflect.PointerTo(f.Type).Implements(reflect.TypeFor[interface{ IsZero() bool }]()) {
			// For a number or a truth, the two mean the same.
			options = "omitempty"
		}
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
			added := field{name: name, offset: offset + f.Offset, omitEmpty: options != "", shape: newShape(f.Type, holders)}
			if word := unsafe.Sizeof(uintptr(0)); uintptr(f.Type.Align()) == word && f.Type.Size() <= 3*word {
				added.words = uint8(f.Type.Size() / word)
			}
			s.fields = append(s.fields, added)
		}
	}
	return true
}

// isShort is for an item that takes fewer bytes than an operation on it.
func (s *shape) isShort() bool {
	return s.form != reference && s.form != list && s.of.Kind() != reflect.Struct
}

// at is a typed pointer to a value of this shape.
func (s *shape) at(value unsafe.Pointer) reflect.Value { return reflect.NewAt(s.of, value) }

// follow is what a reference refers to, or nil.
func (s *shape) follow(value unsafe.Pointer) (*shape, unsafe.Pointer) {
	if s.item != nil {
		return s.item, *(*unsafe.Pointer)(value)
	}
	held := reflect.ValueOf(*(*any)(value))
	if !held.IsValid() {
		return nil, nil
	}
	target := s.held.Load()
	if target == nil || target.of != held.Type() {
		target = shapeOf(held.Type())
		s.held.Store(target)
	}
	if held.Kind() == reflect.Pointer && target.item != nil {
		return target.item, held.UnsafePointer()
	}
	// What an interface holds has no address.
	place := reflect.New(held.Type())
	place.Elem().Set(held)
	return target, place.UnsafePointer()
}

// itemsOf reads any slice. Its first item is nil only if the slice is.
func itemsOf(slice unsafe.Pointer) (first unsafe.Pointer, count int) {
	items := *(*[]struct{})(slice)
	return unsafe.Pointer(unsafe.SliceData(items)), len(items)
}

func (f *field) isShown(value unsafe.Pointer) bool { return !f.omitEmpty || !f.shape.isEmpty(value) }

// isEmpty is what omitempty leaves out.
func (s *shape) isEmpty(value unsafe.Pointer) bool {
	switch s.form {
	case integer:
		return *(*int)(value) == 0
	case truth:
		return !*(*bool)(value)
	case spelled:
		return *(*uint8)(value) == 0
	case text:
		return *(*string)(value) == ""
	case reference:
		// An interface begins with a pointer too.
		return *(*unsafe.Pointer)(value) == nil
	case list:
		_, count := itemsOf(value)
		return count == 0
	}
	switch s.of.Kind() {
	case reflect.Slice, reflect.Map, reflect.Array:
		return s.at(value).Elem().Len() == 0
	case reflect.Struct:
		return false
	}
	return s.at(value).Elem().IsZero()
}
