package circle

import (
	"cmp"
	"strings"
	"time"

	"github.com/parlor/parlor/game"
)

// dawn is the hour at which one evening ends and the next begins.
const dawn = 6

// The times that a ledger can hold.
var (
	earliest = time.Unix(0, 0)
	latest   = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)
)

// readTime takes the space that a + becomes in a query that was typed by hand.
func readTime(name, text string, fallback time.Time) (time.Time, error) {
	if text == "" {
		return fallback, nil
	}
	t, err := time.Parse(time.RFC3339, strings.ToUpper(strings.ReplaceAll(text, " ", "+")))
	switch {
	case err != nil:
		return t, game.Refuse(BadPeriod, "%q must be an RFC 3339 time such as 2026-01-31T19:00:00+08:00, not %.40q", name, text)
	case t.Before(earliest):
		return earliest, nil
	case t.After(latest):
		return latest, nil
	}
	return t, nil
}

func (c *state) location() *time.Location {
	// It was checked when it was set.
	zone, _ := time.LoadLocation(c.Zone)
	return cmp.Or(zone, time.UTC)
}

// eveningOf is when the evening around a time began, in that time's zone.
func eveningOf(t time.Time) time.Time {
	year, month, day := t.Date()
	if t.Hour() < dawn {
		day--
	}
	return time.Date(year, month, day, dawn, 0, 0, 0, t.Location())
}

// bounds is the first moment of what a query asks for, and the first after it.
func (q LedgerQuery) bounds(zone *time.Location, now time.Time) (from, to time.Time, err error) {
	if q.Period == "" {
		from, badFrom := readTime("from", q.From, earliest)
		to, badTo := readTime("to", q.To, latest)
		return from, to, cmp.Or(badFrom, badTo)
	}
	at, err := readTime("at", q.At, now)
	switch from = eveningOf(at.In(zone)); {
	case err != nil:
		return from, to, err
	case q.From != "" || q.To != "":
		return from, to, game.Refuse(BadPeriod, `give either "period", or "from" and "to"`)
	case q.Period == "evening":
		return from, from.AddDate(0, 0, 1), nil
	case q.Period == "week":
		from = from.AddDate(0, 0, -(int(from.Weekday())+6)%7)
		return from, from.AddDate(0, 0, 7), nil
	case q.Period == "month":
		from = from.AddDate(0, 0, 1-from.Day())
		return from, from.AddDate(0, 1, 0), nil
	}
	return from, to, game.Refuse(BadPeriod, "a period is evening, week or month, not %.40q", q.Period)
}
