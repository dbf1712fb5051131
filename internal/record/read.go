package record

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/parlor/parlor/internal/game"
)

// MaxSize is the largest record that is read, in bytes. A hand of mahjong takes about 15 kB.
const MaxSize = 32 << 20

// The codes of a record's refusals.
const (
	BadRecord     = "bad_record"
	NewerRecord   = "newer_record"
	AlteredRecord = "altered_record"
	LargeRecord   = "large_record"
)

// ErrTooLarge refuses a record of over MaxSize.
var ErrTooLarge = game.Refuse(LargeRecord, "a record is at most %d MiB", MaxSize>>20)

// Read takes a record as Parlor wrote it, or as an editor saved it again. It checks the form and
// leaves the content to Verify.
func Read(from io.Reader) (Record, error) {
	data, err := io.ReadAll(io.LimitReader(from, MaxSize+1))
	switch {
	case err != nil:
		return Record{}, game.Refuse(BadRecord, "the record cannot be read: %v", err)
	case len(data) > MaxSize:
		return Record{}, ErrTooLarge
	}
	if data = asUTF8(data); len(bytes.TrimSpace(data)) == 0 {
		return Record{}, game.Refuse(BadRecord, "the record is empty")
	}
	// The version first, since a newer record's other fields may have changed.
	var head struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	if err := unmarshal(data, &head); err != nil {
		return Record{}, err
	}
	switch {
	case head.Format != Format || head.Version < 1:
		return Record{}, game.Refuse(BadRecord, `this is no Parlor record: it lacks "format": %q and a "version"`, Format)
	case head.Version > Version:
		return Record{}, game.Refuse(NewerRecord, `"version" is %d, and this Parlor opens up to %d; update it`, head.Version, Version)
	}
	var r Record
	return r, unmarshal(data, &r)
}

// asUTF8 undoes what Windows editors add: a byte-order mark, or UTF-16.
func asUTF8(data []byte) []byte {
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		if len(data) >= 2 && order.Uint16(data) == 0xfeff {
			units := make([]uint16, len(data)/2)
			for i := range units {
				units[i] = order.Uint16(data[2*i:])
			}
			data = []byte(string(utf16.Decode(units)))
		}
	}
	return bytes.TrimPrefix(data, []byte("\ufeff"))
}

func unmarshal(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line, column := place(data, syntax.Offset)
		if syntax.Error() == "unexpected end of JSON input" {
			return game.Refuse(BadRecord, "the record is cut short: it ends at line %d, column %d", line, column)
		}
		return game.Refuse(BadRecord, "the record is not JSON at line %d, column %d: %v", line, column, syntax)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		line, column := place(data, wrong.Offset)
		if number, ok := strings.CutPrefix(wrong.Value, "number "); ok && wrong.Type.Kind() == reflect.Int {
			return game.Refuse(BadRecord, "at line %d, column %d, %q must be a whole number in plain digits, such as 1, not %.40s",
				line, column, wrong.Field, number)
		}
		return game.Refuse(BadRecord, "at line %d, column %d, %q cannot be a JSON %.40s", line, column, cmp.Or(wrong.Field, "a record"), wrong.Value)
	}
	if err != nil {
		return game.Refuse(BadRecord, "the record is damaged: %v", err)
	}
	if !utf8.Valid(data) {
		line, column := place(data, int64(bytes.IndexRune(data, utf8.RuneError)+1))
		return game.Refuse(BadRecord, "the record is not UTF-8 at line %d, column %d; save it as UTF-8", line, column)
	}
	return nil
}

func place(data []byte, offset int64) (line, column int) {
	before := data[:offset]
	return bytes.Count(before, []byte("\n")) + 1, utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
}

// SameJSON reports whether two texts hold the same value, however they are laid out.
func SameJSON(a, b []byte) bool {
	var x, y any
	return bytes.Equal(a, b) || json.Unmarshal(a, &x) == nil && json.Unmarshal(b, &y) == nil && reflect.DeepEqual(x, y)
}
