// Package patch says what changed between two JSON texts, as a JSON Patch (RFC 6902).
package patch

import (
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// Between is the comma-separated operations that turn one compact JSON text into another, or nil. It
// compares the texts in place, since it runs for every viewer after every action.
func Between(before, after []byte) []byte {
	changes := appendChanges(nil, "", string(before), string(after))
	if changes == nil {
		return nil
	}
	return changes[1:]
}

func appendChanges(changes []byte, path, before, after string) []byte {
	if before == after {
		return changes
	}
	start := len(changes)
	// A change costs about this much besides its value, so a small value is sent whole.
	const overhead = 48
	if before[0] == after[0] && (after[0] == '{' || after[0] == '[') && len(after) > overhead {
		inner, ok := appendMemberChanges(changes, path, members(before), members(after), after[0] == '[')
		if ok && len(inner)-start < len(after)+overhead {
			return inner
		}
	}
	return appendChange(changes, "replace", path, after)
}

// appendMemberChanges fails if a member was removed, or an object's keys differ.
func appendMemberChanges(changes []byte, path string, before, after []member, isArray bool) ([]byte, bool) {
	if len(after) < len(before) || !isArray && len(after) != len(before) {
		return nil, false
	}
	for i, m := range after {
		switch {
		case i >= len(before):
			changes = appendChange(changes, "add", path+"/-", m.value)
		case m.key != before[i].key || strings.ContainsAny(m.key, `~/\`):
			return nil, false
		case m.value == before[i].value:
		case isArray:
			changes = appendChanges(changes, path+"/"+strconv.Itoa(i), before[i].value, m.value)
		default:
			changes = appendChanges(changes, path+"/"+m.key[1:len(m.key)-1], before[i].value, m.value)
		}
	}
	return changes, true
}

func appendChange(changes []byte, op, path, value string) []byte {
	for _, part := range [...]string{`,{"op":"`, op, `","path":"`, path, `","value":`, value, "}"} {
		changes = append(changes, part...)
	}
	return changes
}

// member is an object's or an array's, as raw JSON.
type member struct{ key, value string }

func members(container string) []member {
	list := make([]member, 0, 24)
	gjson.Parse(container).ForEach(func(key, value gjson.Result) bool {
		list = append(list, member{key.Raw, value.Raw})
		return true
	})
	return list
}
