package yixing

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"

	"github.com/parlor/parlor/game"
)

// ReadObject reads a question, and names whatever is wrong with its JSON.
func ReadObject(object string, into any) error {
	decoder := json.NewDecoder(strings.NewReader(object))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return game.Refuse(CodeBadCase, "%s", jsonFault(err))
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return game.Refuse(CodeBadCase, "malformed JSON: more text follows the object")
	}
	return nil
}

func jsonFault(err error) string {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wanted := map[reflect.Kind]string{
			reflect.Int: "a whole number", reflect.Uint64: "a whole number from 0", reflect.Bool: "true or false",
			reflect.String: "a string", reflect.Slice: "a list", reflect.Map: "an object", reflect.Struct: "an object",
		}[wrong.Type.Kind()]
		what := "the question"
		if wrong.Field != "" {
			what = strconv.Quote(wrong.Field[strings.LastIndex(wrong.Field, ".")+1:])
		}
		return fmt.Sprintf("%s must be %s, but the JSON has %.40s", what, wanted, wrong.Value)
	}
	if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return fmt.Sprintf("unknown field %.40s", field)
	}
	return "malformed JSON: " + err.Error()
}
