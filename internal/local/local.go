// Package local is the API with no network: the same calls on a runner in the same program. It is
// what the offline file runs, where net/http would double the size.
package local

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/dispatch"
	"github.com/parlor/parlor/internal/runner"
)

// Do answers a dispatch.Call, given as JSON, with an Answer as JSON. body is what a request's would be.
func Do(r *runner.Runner, call, body []byte) []byte {
	var c dispatch.Call
	var answer Answer
	err := json.Unmarshal(call, &c)
	if err == nil {
		answer.Value, err = dispatch.Dispatcher{Runner: r, Tables: r}.Do(context.Background(), c, bytes.NewReader(body))
	}
	if err != nil {
		answer = Answer{Error: RefusalOf(err)}
	}
	// Views and records always marshal, or no server could send them.
	data, _ := json.Marshal(answer)
	return data
}

// RefusalOf is an error as the page is told it.
func RefusalOf(err error) *game.Refusal {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return refusal
	}
	return &game.Refusal{Code: dispatch.BadRequest, Message: err.Error()}
}
