package dispatch

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/table"
)

// The codes of the refusals of a request's form.
const (
	BadRequest = "bad_request"
	TooLarge   = "too_large"
)

// MaxBody is the largest request body or socket message, in bytes, apart from a record.
const MaxBody = 16 << 10

// ErrTooLarge refuses more than MaxBody.
var ErrTooLarge = game.Refuse(TooLarge, "a request is at most %d KiB", MaxBody>>10)

// ReadBody decodes a request's body. One that holds at most a nonce and a match may be empty.
func ReadBody(body io.Reader, into any) error {
	switch into.(type) {
	case *table.Once, *table.MatchOrder:
		return ReadOptionalBody(body, into)
	}
	data, err := readAll(body)
	if err != nil {
		return err
	}
	return Decode(data, into)
}

// ReadOptionalBody takes an empty body for an empty object.
func ReadOptionalBody(body io.Reader, into any) error {
	data, err := readAll(body)
	if err != nil || len(bytes.TrimSpace(data)) == 0 {
		return err
	}
	return Decode(data, into)
}

func readAll(body io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(body, MaxBody+1))
	if len(data) > MaxBody {
		return nil, ErrTooLarge
	} else if err != nil {
		return nil, game.Refuse(BadRequest, "the body did not arrive whole")
	}
	return data, nil
}

// Decode reads one JSON object, and names the cause if it cannot.
func Decode(data []byte, into any) error {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !utf8.Valid(data) {
		return game.Refuse(BadRequest, "the JSON must be encoded as UTF-8")
	}
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return game.Refuse(BadRequest, "expected a JSON object")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return game.Refuse(BadRequest, "malformed JSON at byte %d: %v", syntax.Offset, syntax)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return game.Refuse(BadRequest, "%.40q must be %s, not %.40s", wrong.Field, kindName(wrong.Type), wrong.Value)
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return game.Refuse(BadRequest, "malformed JSON: it ends too soon")
	case err != nil:
		return game.Refuse(BadRequest, "%.80s", strings.TrimPrefix(err.Error(), "json: "))
	case len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0:
		return game.Refuse(BadRequest, "malformed JSON: more follows the object, at byte %d", decoder.InputOffset())
	}
	return nil
}

func kindName(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Int:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	case reflect.Slice:
		return "an array"
	default:
		return "an object"
	}
}
