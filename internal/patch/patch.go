// Package patch says how the JSON of a value has changed, as a JSON Patch (RFC 6902).
//
// It runs for every viewer after every action, so it compares the Go values where they lie and
// encodes only what differs. With wI2L/jsondiff in its place, a move costs over ten times the CPU. A value
// that has been shown must never be changed in place.
package patch

import (
	"bytes"
	"reflect"
	"strconv"
	"sync"
	"unsafe"
)

// Append adds the comma-separated operations that turn the JSON of before into that of after. It
// adds nothing if the two are the same, whatever differs out of JSON's sight. It panics at a value
// that has no JSON.
func Append[Value any](to []byte, before, after *Value) []byte {
	w := writers.Get().(*writer)
	w.out, w.start = to, len(to)
	w.compare(shapeOf(reflect.TypeFor[Value]()), unsafe.Pointer(before), unsafe.Pointer(after))
	to, w.out = w.out, nil
	writers.Put(w)
	return to
}

var writers = sync.Pool{New: func() any { return new(writer) }}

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

// isSame is identical with no call for a field of a few words.
func (f *field) isSame(a, b unsafe.Pointer) bool {
	switch f.words {
	case 1:
		return *(*[1]uintptr)(a) == *(*[1]uintptr)(b)
	case 2:
		return *(*[2]uintptr)(a) == *(*[2]uintptr)(b)
	case 3:
		return *(*[3]uintptr)(a) == *(*[3]uintptr)(b)
	}
	return identical(a, b, f.shape.size)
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
		} else if old == nil && now != nil && newShape.form == object || now == nil && old != nil && oldShape.form == object {
			w.write("replace", s, after)
		} else {
			w.replaceIfShown(s, before, after)
		}
	case opaque, spelled:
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
		if f.isSame(old, now) {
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
	} else if !whole && count == kept && w.slide(s.item, old, now, count) {
		return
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

// slide handles a list that keeps only its latest items, such as a chat: a few have come at its end,
// and as many have left its start.
func (w *writer) slide(item *shape, old, now unsafe.Pointer, count int) (slid bool) {
	const longList = 16
	if count < longList || item.isShort() {
		return false
	}
	gone := 1
	for !identical(unsafe.Add(old, uintptr(gone)*item.size), now, uintptr(count-gone)*item.size) {
		if gone++; gone > manyChanges {
			return false
		}
	}
	parent := len(w.path)
	for i := range gone {
		// By its index and not "-": a page that cannot remove an item fails here, and asks for a snapshot.
		w.path = strconv.AppendInt(append(w.path[:parent], '/'), int64(count), 10)
		w.write("add", item, unsafe.Add(now, uintptr(count-gone+i)*item.size))
		w.path = append(w.path[:parent], "/0"...)
		w.begin("remove")
		w.out = append(w.out, '}')
	}
	w.path = w.path[:parent]
	return true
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
