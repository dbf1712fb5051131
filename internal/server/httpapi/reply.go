package httpapi

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/circle"
	"github.com/parlor/parlor/internal/dispatch"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

// The codes of this package's own refusals.
const (
	badMethod = "bad_method"
	noRoute   = "no_route"
	badOrigin = "bad_origin"
	tooFast   = "too_fast"
	tooMany   = "too_many"
	needsKey  = "needs_key"
)

// statusOf holds the statuses that are not 400.
var statusOf = map[string]int{
	table.BadToken:       http.StatusUnauthorized,
	table.StillInPlay:    http.StatusForbidden,
	table.NoCoach:        http.StatusForbidden,
	record.LargeRecord:   http.StatusRequestEntityTooLarge,
	table.NotHost:        http.StatusForbidden,
	table.BadTicket:      http.StatusForbidden,
	badOrigin:            http.StatusForbidden,
	noRoute:              http.StatusNotFound,
	runner.NoTable:       http.StatusNotFound,
	table.NoRecord:       http.StatusNotFound,
	badMethod:            http.StatusMethodNotAllowed,
	table.StalePrompt:    http.StatusConflict,
	table.TableFull:      http.StatusConflict,
	table.FaceTaken:      http.StatusConflict,
	table.InPlay:         http.StatusConflict,
	table.NotInPlay:      http.StatusConflict,
	table.EmptySeat:      http.StatusConflict,
	runner.TableStopped:  http.StatusConflict,
	runner.DamagedRecord: http.StatusConflict,
	dispatch.TooLarge:    http.StatusRequestEntityTooLarge,
	engine.TalkedOut:     http.StatusTooManyRequests,
	tooFast:              http.StatusTooManyRequests,
	tooMany:              http.StatusTooManyRequests,
	runner.TryAgain:      http.StatusServiceUnavailable,
	table.StaleMatch:     http.StatusConflict,
	table.MembersOnly:    http.StatusUnauthorized,
	table.TableLocked:    http.StatusForbidden,
	table.Barred:         http.StatusForbidden,
	table.StillConnected: http.StatusConflict,
	table.InCircle:       http.StatusConflict,
	needsKey:             http.StatusUnauthorized,
	circle.BadKey:        http.StatusUnauthorized,
	circle.BadInvitation: http.StatusForbidden,
	circle.NotApproved:   http.StatusForbidden,
	circle.NotOwner:      http.StatusForbidden,
	circle.NoCircle:      http.StatusNotFound,
	circle.NoMember:      http.StatusNotFound,
	circle.NoMatch:       http.StatusNotFound,
	circle.LastOwner:     http.StatusConflict,
	circle.Full:          http.StatusConflict,
	circle.DamagedCircle: http.StatusConflict,
	circle.CalledAlready: http.StatusTooManyRequests,
}

func reply(w http.ResponseWriter, status int, body any) error {
	data, err := json.Marshal(body)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	// If this fails, the client has gone.
	_, _ = w.Write(append(data, '\n'))
	return nil
}

// respondWith replies with a result, unless it came with an error.
func respondWith(w http.ResponseWriter, status int) func(result any, err error) error {
	return func(result any, err error) error {
		if err != nil {
			return err
		}
		return reply(w, status, result)
	}
}

// problemOf sends on only what was written for a client. Anything else may hold a secret.
func (s *server) problemOf(err error) *Problem {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return &Problem{Code: refusal.Code, Message: refusal.Message, Details: refusal.Details}
	}
	// A client that hangs up is no fault.
	if !errors.Is(err, context.Canceled) {
		s.Log.Error("a request failed", "error", err)
	}
	return &Problem{Code: runner.TryAgain, Message: "the server met a fault; try again"}
}

// refused is the body of any failure.
type refused struct {
	Error Problem `json:"error"`
}

func (s *server) refuse(w http.ResponseWriter, err error) (code string) {
	problem := s.problemOf(err)
	status := cmp.Or(statusOf[problem.Code], http.StatusBadRequest)
	switch status {
	case http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	case http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "10")
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	_ = reply(w, status, refused{*problem})
	return problem.Code
}
