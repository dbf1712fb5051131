package httpapi

import (
	"cmp"
	"context"
	"net/http"

	"github.com/parlor/parlor/internal/circle"
	"github.com/parlor/parlor/internal/dispatch"
	"github.com/parlor/parlor/internal/runner"
)

// These follow a method in a pattern.
const oneCircle, oneMember = " /api/circles/{id}", " /api/circles/{id}/members/{item}"

func (s *server) circleRoutes() map[string]handler {
	const one, member = oneCircle, oneMember
	c := s.Circles
	return map[string]handler{
		"POST /api/circles":                   s.foundCircle,
		"GET" + one:                           s.viewCircle,
		"GET" + one + "/ledger":               s.ledger,
		"GET" + one + "/socket":               s.socket(circleChannel{s}),
		"POST" + one + "/join":                admission(s, c.Join),
		"POST" + one + "/claim":               admission(s, c.Claim),
		"POST" + one + "/settings":            order(s, c.Configure),
		"POST" + one + "/profile":             order(s, c.SetProfile),
		"POST" + one + "/call":                order(s, c.Call),
		"POST" + one + "/season":              order(s, c.ChangeSeason),
		"POST" + one + "/sheets":              circleWrite(s, s.addSheet),
		"POST" + one + "/matches/{item}/void": itemOrder(s, c.Void),
		"DELETE" + one:                        order(s, c.Delete),
		"POST" + member + "/approve":          itemOrder(s, c.Approve),
		"POST" + member + "/owner":            itemOrder(s, c.SetOwner),
		"POST" + member + "/link":             circleWrite(s, c.Link),
		"POST" + member + "/recover":          circleWrite(s, c.Recover),
		"DELETE" + member:                     itemOrder(s, c.Remove),
	}
}

// callerOf takes a malformed Authorization for none.
func callerOf(r *http.Request) circle.Caller {
	key, _ := tokenOf(r)
	return circle.Caller{Circle: r.PathValue("id"), Key: key}
}

// circleWrite is the handler of a change of a circle. item is the member or the match that its path names, if any.
func circleWrite[Body, Reply any](s *server, do func(ctx context.Context, caller circle.Caller, item string, body Body) (Reply, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		var body Body
		if err := s.limiter.orders.take(runner.ClientOf(r.Context())); err != nil {
			return err
		}
		if err := dispatch.ReadOptionalBody(r.Body, &body); err != nil {
			return err
		}
		return respondWith(w, http.StatusOK)(do(r.Context(), callerOf(r), r.PathValue("item"), body))
	}
}

func itemOrder[Body any](s *server, do func(context.Context, circle.Caller, string, Body) error) handler {
	return circleWrite(s, func(ctx context.Context, caller circle.Caller, item string, body Body) (any, error) {
		return dispatch.Done, do(ctx, caller, item, body)
	})
}

func order[Body any](s *server, do func(context.Context, circle.Caller, Body) error) handler {
	return itemOrder(s, func(ctx context.Context, caller circle.Caller, _ string, body Body) error {
		return do(ctx, caller, body)
	})
}

// admission is the handler of a way in, which needs no key.
func admission[Body any](s *server, do func(context.Context, string, Body) (circle.Admitted, error)) handler {
	return circleWrite(s, func(ctx context.Context, caller circle.Caller, _ string, body Body) (circle.Admitted, error) {
		return do(ctx, caller.Circle, body)
	})
}

func (s *server) addSheet(ctx context.Context, caller circle.Caller, _ string, sheet circle.Sheet) (circle.Match, error) {
	return s.Circles.AddSheet(ctx, caller, sheet)
}

func (s *server) foundCircle(w http.ResponseWriter, r *http.Request) error {
	var founding circle.Founding
	err := s.checkCreateKey(r.Context(), callerOf(r).Key)
	if err == nil {
		err = cmp.Or(s.limiter.newTables.take(runner.ClientOf(r.Context())), dispatch.ReadBody(r.Body, &founding))
	}
	if err != nil {
		return err
	}
	return respondWith(w, http.StatusCreated)(s.Circles.Found(r.Context(), founding, s.Limits.Circles))
}

func (s *server) viewCircle(w http.ResponseWriter, r *http.Request) error {
	return respondWith(w, http.StatusOK)(s.Circles.View(r.Context(), callerOf(r)))
}

func (s *server) ledger(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	limit, err := wholeIn(query, "limit", 1)
	if err = cmp.Or(err, s.limiter.studies.take(runner.ClientOf(r.Context()))); err != nil {
		return err
	}
	return respondWith(w, http.StatusOK)(s.Circles.Ledger(r.Context(), callerOf(r), circle.LedgerQuery{
		Game: query.Get("game"), From: query.Get("from"), To: query.Get("to"), Period: query.Get("period"), At: query.Get("at"),
		Before: query.Get("before"), Limit: limit,
	}))
}
