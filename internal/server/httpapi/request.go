package httpapi

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/dispatch"
	"github.com/parlor/parlor/internal/table"
)

// callOf reads a request's path, and those of its token and its query that the call uses.
func callOf(name string, r *http.Request) (call dispatch.Call, err error) {
	call = dispatch.Call{Name: name, Game: r.PathValue("game"), Tool: r.PathValue("tool"), ID: r.PathValue("id")}
	query := r.URL.Query()
	whole := func(name string, least int) int {
		n, bad := wholeIn(query, name, least)
		err = cmp.Or(err, bad)
		return n
	}
	switch {
	case name == "describe":
		call.Seats = whole("seats", 1)
	case name == "create":
		// Here and for a record, a malformed header counts as none, since most need none.
		call.Token, _ = tokenOf(r)
	case name == "record":
		call.Token, _ = tokenOf(r)
		call.Match, call.Deal = whole("match", 1), whole("deal", 1)
	case strings.HasPrefix(r.URL.Path, studiesPath):
		if call.Deal, call.Skip, call.Open = whole("deal", 1), whole("skip", 0), query.Get("open") == "true"; query.Has("seat") {
			call.Seat = new(whole("seat", 0))
		}
	case call.ID != "":
		call.Token, err = tokenOf(r)
	}
	return call, err
}

// wholeIn is 0 for a name that a query lacks.
func wholeIn(query url.Values, name string, least int) (int, error) {
	n, err := strconv.Atoi(query.Get(name))
	if query.Has(name) && (err != nil || n < least) {
		return n, game.Refuse(dispatch.BadRequest, "%q must be a whole number from %d, not %.40q", name, least, query.Get(name))
	}
	return n, nil
}

// tokenOf is "" for a request with none.
func tokenOf(r *http.Request) (string, error) {
	switch words := strings.Fields(r.Header.Get("Authorization")); {
	case len(words) == 0:
		return "", nil
	case len(words) == 2 && strings.EqualFold(words[0], "Bearer"):
		return words[1], nil
	default:
		return "", game.Refuse(table.BadToken, `the Authorization header must be "Bearer" and the seat's token`)
	}
}
