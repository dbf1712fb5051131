// Package patch says how the JSON of a value has changed, as a JSON Patch (RFC 6902).
//
// It compares the Go values and encodes only what differs, since it runs for every viewer after
// every action. So a value that has been shown must never be changed in place.
package patch

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
	"unsafe"
)

// Append adds the comma-separated operations that turn the JSON of before into that of after. It
// adds nothing if the two are the same, whatever differs out of JSON's sight. It panics at a value
// that has no JSON.
func Append[Value any](to []byte, before, after *Value) []byte {
	w := writer{out: to, start: len(to), path: make([]byte, 0, 48)}
	shapeOf(reflect.TypeFor[Value]()).compare(&w, reflect.ValueOf(before).Elem(), reflect.ValueOf(after).Elem())
	return w.out
}

type writer struct {
	out, path []byte
	start     int
}

// manyChanges is how many of a list's items may change before it is shorter to send it whole.
const manyChanges = 4

func (s *shape) compare(w *writer, before, after reflect.Value) {
	switch {
	case s.isScalar:
		if !s.equalScalars(before, after) {
			w.write("replace", s, after)
		}
	case s.isOpaque:
		if !reflect.DeepEqual(before.Interface(), after.Interface()) && !bytes.Equal(s.encode(nil, before), s.encode(nil, after)) {
			w.write("replace", s, after)
		}
	case s.kind == reflect.Struct:
		s.compareFields(w, before, after)
	case s.kind != reflect.Array && (before.IsNil() || after.IsNil()):
		if before.IsNil() != after.IsNil() {
			w.write("replace", s, after)
		}
	case s.kind == reflect.Pointer:
		s.item.compare(w, before.Elem(), after.Elem())
	case s.kind != reflect.Interface:
		s.compareItems(w, before, after)
	case before.Elem().Type() == after.Elem().Type():
		shapeOf(after.Elem().Type()).compare(w, before.Elem(), after.Elem())
	default:
		w.write("replace", s, after)
	}
}

func (s *shape) equalScalars(a, b reflect.Value) bool {
	switch s.kind {
	case reflect.String:
		return a.String() == b.String()
	case reflect.Int:
		return a.Int() == b.Int()
	case reflect.Bool:
		return a.Bool() == b.Bool()
	default:
		return a.Equal(b)
	}
}

func (s *shape) compareFields(w *writer, before, after reflect.Value) {
	parent := len(w.path)
	for i := range s.fields {
		f := &s.fields[i]
		old, now := before, after
		for _, at := range f.index {
			old, now = old.Field(at), now.Field(at)
		}
		if f.shape.isScalar && f.shape.equalScalars(old, now) {
			continue
		}
		w.path = append(w.path, f.step...)
		switch had, has := f.isShown(old), f.isShown(now); {
		case had && has:
			f.shape.compare(w, old, now)
		case has:
			w.write("add", f.shape, now)
		case had:
			w.begin("remove")
			w.out = append(w.out, '}')
		}
		w.path = w.path[:parent]
	}
}

func (s *shape) compareItems(w *writer, before, after reflect.Value) {
	parent, start, changed, kept := len(w.path), len(w.out), 0, before.Len()
	whole := after.Len() < kept || s.item.isScalar && after.Len() > kept+1
	first := 0
	if !whole && s.kind == reflect.Slice && sameMemory(before, after, uintptr(kept)*s.item.size) {
		first = kept
	}
	for i := first; i < after.Len() && !whole; i++ {
		written := len(w.out)
		if i < kept {
			w.path = strconv.AppendInt(append(w.path, '/'), int64(i), 10)
			s.item.compare(w, before.Index(i), after.Index(i))
		} else {
			w.path = append(w.path, "/-"...)
			w.write("add", s.item, after.Index(i))
		}
		if w.path = w.path[:parent]; len(w.out) > written {
			changed++
		}
		whole = s.item.isScalar && changed > 1 || changed > manyChanges && 2*changed > after.Len()
	}
	if whole {
		w.out = w.out[:start]
		w.write("replace", s, after)
	}
}

// sameMemory is the quick way through a list that has only grown, such as a river. Items that are
// equal may still fail it.
func sameMemory(a, b reflect.Value, size uintptr) bool {
	return unsafe.String((*byte)(a.UnsafePointer()), size) == unsafe.String((*byte)(b.UnsafePointer()), size)
}

func (w *writer) begin(op string) {
	if len(w.out) > w.start {
		w.out = append(w.out, ',')
	}
	w.out = append(append(append(w.out, `{"op":"`...), op...), `","path":"`...)
	w.out = append(append(w.out, w.path...), '"')
}

func (w *writer) write(op string, s *shape, value reflect.Value) {
	w.begin(op)
	w.out = append(s.encode(append(w.out, `,"value":`...), value), '}')
}

// encode spares encoding/json the commonest values.
func (s *shape) encode(to []byte, value reflect.Value) []byte {
	switch {
	case !s.isScalar:
	case s.kind == reflect.Int:
		return strconv.AppendInt(to, value.Int(), 10)
	case s.kind == reflect.Bool:
		return strconv.AppendBool(to, value.Bool())
	case s.kind == reflect.String && isPlain(value.String()):
		return append(append(append(to, '"'), value.String()...), '"')
	}
	if s.kind == reflect.Slice && !s.isOpaque && s.item.isScalar && value.Len() > 0 {
		for i, mark := 0, byte('['); i < value.Len(); i, mark = i+1, ',' {
			to = s.item.encode(append(to, mark), value.Index(i))
		}
		return append(to, ']')
	}
	if value.CanAddr() {
		// This spares a copy, and finds a MarshalJSON that takes a pointer.
		value = value.Addr()
	}
	data, err := json.Marshal(value.Interface())
	if err != nil {
		panic(err)
	}
	return append(to, data...)
}

// isPlain is text that needs no escape, in JSON or in a path.
func isPlain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return r != '_' && r != ' ' && (r < '0' || r > '9') && (r < 'a' || r > 'z')
	})
}
