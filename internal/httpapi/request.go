package httpapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/table"
)

// maxBody is the largest request body or socket message, in bytes.
const maxBody = 16 << 10

var errTooLarge = game.Refuse(tooLarge, "a request is at most %d KiB", maxBody>>10)

func readBody(w http.ResponseWriter, r *http.Request, into any) error {
	if r.ContentLength > maxBody {
		return errTooLarge
	}
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return errTooLarge
	} else if err != nil {
		return game.Refuse(badRequest, "the body did not arrive whole")
	}
	switch into.(type) {
	case *table.Once, *table.Occasion:
		if len(bytes.TrimSpace(data)) == 0 {
			return nil
		}
	}
	return decode(data, into)
}

// decode reads one JSON object, and names the cause if it cannot.
func decode(data []byte, into any) error {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !utf8.Valid(data) {
		return game.Refuse(badRequest, "the JSON must be encoded as UTF-8")
	}
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return game.Refuse(badRequest, "expected a JSON object")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return game.Refuse(badRequest, "malformed JSON at byte %d: %v", syntax.Offset, syntax)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return game.Refuse(badRequest, "%.40q must be %s, not %.40s", wrong.Field, kindName(wrong.Type), wrong.Value)
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return game.Refuse(badRequest, "malformed JSON: it ends too soon")
	case err != nil:
		return game.Refuse(badRequest, "%.80s", strings.TrimPrefix(err.Error(), "json: "))
	case len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0:
		return game.Refuse(badRequest, "malformed JSON: more follows the object, at byte %d", decoder.InputOffset())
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
	case reflect.Slice:
		return "an array"
	default:
		return "an object"
	}
}

// keyOf is table.Nobody for a request with no token.
func keyOf(r *http.Request) (table.Key, error) {
	switch words := strings.Fields(r.Header.Get("Authorization")); {
	case len(words) == 0:
		return table.Nobody, nil
	case len(words) == 2 && strings.EqualFold(words[0], "Bearer"):
		return table.KeyOf(words[1]), nil
	default:
		return table.Nobody, game.Refuse(table.BadToken, `the Authorization header must be "Bearer" and the seat's token`)
	}
}

// whole reads a query parameter that is a whole number, from least up.
func whole(r *http.Request, name string, least, absent int) (int, error) {
	query := r.URL.Query()
	if !query.Has(name) {
		return absent, nil
	}
	n, err := strconv.Atoi(query.Get(name))
	if err != nil || n < least {
		return 0, game.Refuse(badRequest, "%q must be a whole number from %d, not %.40q", name, least, query.Get(name))
	}
	return n, nil
}
