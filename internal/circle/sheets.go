package circle

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/store/circles"
	"github.com/parlor/parlor/internal/table"
)

const (
	// mostPoints bounds one player's points on a score sheet.
	mostPoints  = 1e9
	sheetPrefix = "sheet-"
)

func (s *Service) checkLedgerRoom(ctx context.Context, circle, name string) error {
	count, err := s.store.CountResults(ctx, circle, name)
	return cmp.Or(err, checkRoom(int(count), MostResults, "one game's matches in a ledger"))
}

// AddSheet counts a score sheet as one match. If the sheet was added before with other points, those are voided, which
// only whoever added them or an owner may do.
func (s *Service) AddSheet(ctx context.Context, caller Caller, sheet Sheet) (Match, error) {
	c, me, err := s.open(ctx, caller)
	if err != nil {
		return Match{}, err
	}
	at, err := readTime("at", sheet.At, time.Now())
	if err = cmp.Or(err, s.checkSheet(c, sheet)); err != nil {
		return Match{}, err
	}
	source, receipt := sheetPrefix+secret(sheet.Game, cmp.Or(sheet.Sheet, sheet.Nonce))[:16], ""
	if sheet.Nonce != "" {
		receipt = secret(me.ID, sheet.Nonce)[:16]
	}
	for {
		earlier, err := readResults(s.store.ResultsFrom(ctx, caller.Circle, source))
		if err != nil {
			return Match{}, s.fault(err)
		}
		if repeat := slices.IndexFunc(earlier, func(r result) bool { return r.Receipt != "" && r.Receipt == receipt }); repeat >= 0 {
			return c.match(earlier[repeat], c.location()), nil
		}
		if len(earlier) > 0 {
			switch last := earlier[len(earlier)-1]; {
			case slices.Equal(last.Players, sheet.Players):
				return c.match(last, c.location()), nil
			case last.By != me.ID && !me.Owner:
				return Match{}, game.Refuse(NotOwner, "another member added this sheet, and only they or an owner may replace it")
			}
		}
		if err = s.checkLedgerRoom(ctx, caller.Circle, sheet.Game); err == nil {
			err = s.voidAll(ctx, earlier, me.ID)
		}
		if err != nil {
			return Match{}, err
		}
		added := result{Outcome: table.Outcome{Players: sheet.Players, By: me.ID, Receipt: receipt}}
		added.Result = circles.Result{Result: table.Result{
			Circle: caller.Circle, ID: fmt.Sprint(source, "-", len(earlier)+1), Game: sheet.Game, Source: source,
			At: max(1, min(at.UnixMilli(), time.Now().UnixMilli())), Data: encode(added.Outcome),
		}}
		if stored, err := s.store.AddResult(ctx, added.Result); stored || err != nil {
			s.tellSoon()
			return c.match(added, c.location()), err
		}
		// Another request came first, or the circle has gone.
		if _, _, err := s.open(ctx, caller); err != nil {
			return Match{}, err
		}
	}
}

// voidAll voids a sheet's versions before another counts, so that a crash in between never leaves it counted twice.
func (s *Service) voidAll(ctx context.Context, versions []result, by string) (err error) {
	for _, r := range versions {
		if r.VoidedBy == "" && err == nil {
			_, err = s.store.Void(ctx, r.Circle, r.ID, by)
		}
	}
	return err
}

// checkSheet also tidies the guests' names, and works out the places.
func (s *Service) checkSheet(c *loaded, sheet Sheet) error {
	g, err := s.games.Find(sheet.Game)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(sheet.Players, func(p table.Placed) bool { return p.Member != "" }) {
		return game.Refuse(BadSheet, "at least one of a sheet's players is a member")
	}
	if _, err := g.Describe(len(sheet.Players)); err != nil {
		return err
	}
	for i := range sheet.Players {
		p := &sheet.Players[i]
		_, isMember := c.roster.Members[p.Member]
		switch {
		case math.Abs(p.Points) > mostPoints || p.Best < 0 || p.Best > mostPoints || p.BestDeal < 0 || p.Bot != "":
			return game.Refuse(BadSheet, "player %d must be a person, with at most %.0f points either way", i+1, mostPoints)
		case p.Member == "":
			p.Name, err = title(p.Name, "a guest")
		case !isMember:
			err = noMember(p.Member)
		case slices.ContainsFunc(sheet.Players[:i], func(other table.Placed) bool { return other.Member == p.Member }):
			err = game.Refuse(BadSheet, "player %d is on the sheet twice", i+1)
		default:
			p.Name = ""
		}
		if err != nil {
			return err
		}
	}
	table.Place(sheet.Players)
	return nil
}

// Void is an owner's striking out of a match, which stays in the ledger under the owner's name.
func (s *Service) Void(ctx context.Context, caller Caller, id string, request Voiding) error {
	return s.order(ctx, caller, "void"+id, request.Once, func(_ *state, me *member) error {
		if !me.Owner {
			return errNotOwner
		}
		by := me.ID
		if request.Undo {
			by = ""
		}
		if request.Undo && strings.HasPrefix(id, sheetPrefix) {
			versions, err := readResults(s.store.ResultsFrom(ctx, caller.Circle, id[:strings.LastIndex(id, "-")]))
			if at := slices.IndexFunc(versions, func(r result) bool { return r.ID == id }); err == nil && at >= 0 {
				err = s.voidAll(ctx, slices.Delete(versions, at, at+1), me.ID)
			}
			if err != nil {
				return s.fault(err)
			}
		}
		found, err := s.store.Void(ctx, caller.Circle, id, by)
		if err == nil && !found {
			return game.Refuse(NoMatch, "this circle's ledger has no match %.40q", id)
		}
		return err
	})
}
