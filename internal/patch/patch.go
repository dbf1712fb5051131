// Package patch says how the JSON of a value has changed, as a JSON Patch (RFC 6902).
//
// It runs for every viewer after every action, so it compares the Go values where they lie and
// encodes only what differs. A value that has been shown must never be changed in place.
package patch

import (
	"bytes"
	"reflect"
	"strconv"
	"unsafe"
)

// Append adds the comma-separated operations that turn the JSON of before into that of after. It
// adds nothing if the two are the same, whatever differs out of JSON's sight. It panics at a value
// that has no JSON.
func Append[Value any](to []byte, before, after *Value) []byte {
	w := writer{out: to, start: len(to), path: make([]byte, 0, 48)}
	w.compare(shapeOf(reflect.TypeFor[Value]()), unsafe.Pointer(before), unsafe.Pointer(after))
	return w.out
}

type writer struct {
	out, path []byte
	start     int
}

// manyChanges is how many of a list's items may change before it is shorter to send it whole.
const manyChanges = 4

// identical settles most comparisons. Values that fail it may still be equal.
func identical(a, b unsafe.Pointer, size uintptr) bool {
	return unsafe.String((*byte)(a), size) == unsafe.String((*byte)(b), size)
}

func (w *writer) compare(s *shape, before, after unsafe.Pointer) {
	if identical(before, after, s.size) {
		return
	}
	switch s.form {
	case text:
		if *(*string)(before) != *(*string)(after) {
			w.write("replace", s, after)
		}
	case object:
		w.compareFields(s, before, after)
	case list:
		w.compareItems(s, before, after)
	case reference:
		oldShape, old := s.follow(before)
		if newShape, now := s.follow(after); old != nil && now != nil && oldShape == newShape {
			w.compare(newShape, old, now)
		} else {
			w.replaceIfShown(s, before, after)
		}
	case opaque:
		if !reflect.DeepEqual(s.at(before).Interface(), s.at(after).Interface()) {
			w.replaceIfShown(s, before, after)
		}
	default:
		w.write("replace", s, after)
	}
}

func (w *writer) replaceIfShown(s *shape, before, after unsafe.Pointer) {
	start := len(w.out)
	w.write("replace", s, after)
	end := len(w.out)
	w.out = append(s.encode(append(w.out, valueKey...), before), '}')
	if bytes.HasSuffix(w.out[start:end], w.out[end:]) {
		end = start
	}
	w.out = w.out[:end]
}

func (w *writer) compareFields(s *shape, before, after unsafe.Pointer) {
	parent := len(w.path)
	for i := range s.fields {
		f := &s.fields[i]
		old, now := unsafe.Add(before, f.offset), unsafe.Add(after, f.offset)
		if identical(old, now, f.shape.size) {
			continue
		}
		w.path = append(append(w.path, '/'), f.name...)
		switch had, has := f.isShown(old), f.isShown(now); {
		case had && has:
			w.compare(f.shape, old, now)
		case has:
			w.write("add", f.shape, now)
		case had:
			w.begin("remove")
			w.out = append(w.out, '}')
		}
		w.path = w.path[:parent]
	}
}

func (w *writer) compareItems(s *shape, before, after unsafe.Pointer) {
	old, kept := itemsOf(before)
	now, count := itemsOf(after)
	parent, start, changed, size := len(w.path), len(w.out), 0, s.item.size
	whole := (old == nil) != (now == nil) || count < kept || s.item.isShort() && count > kept+1
	first := 0
	if !whole && identical(old, now, uintptr(kept)*size) {
		first = kept
	}
	for i := first; i < count && !whole; i++ {
		written, offset := len(w.out), uintptr(i)*size
		if i < kept {
			w.path = strconv.AppendInt(append(w.path, '/'), int64(i), 10)
			w.compare(s.item, unsafe.Add(old, offset), unsafe.Add(now, offset))
		} else {
			w.path = append(w.path, "/-"...)
			w.write("add", s.item, unsafe.Add(now, offset))
		}
		if w.path = w.path[:parent]; len(w.out) > written {
			changed++
		}
		whole = s.item.isShort() && changed > 1 || changed > manyChanges && 2*changed > count
	}
	if whole {
		w.out = w.out[:start]
		w.write("replace", s, after)
	}
}

func (w *writer) begin(op string) {
	if len(w.out) > w.start {
		w.out = append(w.out, ',')
	}
	w.out = append(append(append(w.out, `{"op":"`...), op...), `","path":"`...)
	w.out = append(append(w.out, w.path...), '"')
}

const valueKey = `,"value":`

func (w *writer) write(op string, s *shape, value unsafe.Pointer) {
	w.begin(op)
	w.out = append(s.encode(append(w.out, valueKey...), value), '}')
}
