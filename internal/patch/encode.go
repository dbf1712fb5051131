package patch

import (
	"encoding/json"
	"reflect"
	"strconv"
	"unsafe"
)

// AppendJSON adds what encoding/json would write, with no allocation for plain values.
func AppendJSON[Value any](to []byte, value *Value) []byte {
	return shapeOf(reflect.TypeFor[Value]()).encode(to, unsafe.Pointer(value))
}

func (s *shape) encode(to []byte, value unsafe.Pointer) []byte {
	switch s.form {
	case integer:
		return strconv.AppendInt(to, int64(*(*int)(value)), 10)
	case truth:
		return strconv.AppendBool(to, *(*bool)(value))
	case text:
		if plain := *(*string)(value); isPlain(plain) {
			return append(append(append(to, '"'), plain...), '"')
		}
	case spelled:
		known := &s.spellings[*(*uint8)(value)]
		if known.Load() == nil {
			known.Store(new(s.marshal(value)))
		}
		return append(to, *known.Load()...)
	case reference:
		if target, at := s.follow(value); at != nil {
			return target.encode(to, at)
		}
		return append(to, "null"...)
	case list:
		items, count := itemsOf(value)
		if items == nil {
			return append(to, "null"...)
		}
		to = append(to, '[')
		for i := range uintptr(count) {
			to = append(s.item.encode(to, unsafe.Add(items, i*s.item.size)), ',')
		}
		return closeWith(to, ']')
	case object:
		to = append(to, '{')
		for i := range s.fields {
			if f, at := &s.fields[i], unsafe.Add(value, s.fields[i].offset); f.isShown(at) {
				to = append(append(append(to, '"'), f.name...), `":`...)
				to = append(f.shape.encode(to, at), ',')
			}
		}
		return closeWith(to, '}')
	}
	return append(to, s.marshal(value)...)
}

func (s *shape) marshal(value unsafe.Pointer) []byte {
	data, err := json.Marshal(s.at(value).Interface())
	if err != nil {
		panic(err)
	}
	return data
}

// closeWith replaces the comma after the last member, if there is one.
func closeWith(to []byte, bracket byte) []byte {
	if to[len(to)-1] == ',' {
		to = to[:len(to)-1]
	}
	return append(to, bracket)
}

// isPlain is text that needs no escape, in JSON or in a path.
func isPlain(text string) bool {
	for _, b := range []byte(text) {
		if b != '_' && b != ' ' && (b < '0' || b > '9') && (b < 'a' || b > 'z') {
			return false
		}
	}
	return true
}
