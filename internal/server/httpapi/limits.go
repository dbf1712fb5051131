package httpapi

import (
	"time"

	"golang.org/x/time/rate"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/table"
)

// Rate allows Burst at once, and then one more Every so often.
type Rate struct {
	Burst int
	Every time.Duration
}

// Limits keeps one client from using up a server.
type Limits struct {
	// For each client's address. NewTables counts circles too, and Guesses only wrong short codes and server keys.
	Requests, Orders, NewTables, Guesses Rate
	// Studies counts an address's hints, exercises and ledgers, and its requests that carry a record.
	Studies Rate
	// Messages is for each socket, and the others for each token or key.
	Messages, Remarks, Reactions Rate

	Tables, Circles, Sockets                              int
	SocketsPerAddress, SocketsPerSeat, SpectatorsPerTable int
	// UploadsPerAddress is how many records an address may be sending, or waiting on, at once.
	UploadsPerAddress int
}

// DefaultLimits leaves room several times over for twenty phones behind one home router.
var DefaultLimits = Limits{
	Requests:  Rate{2000, 5 * time.Millisecond},
	Orders:    Rate{2000, 200 * time.Millisecond},
	NewTables: Rate{200, 5 * time.Second},
	Guesses:   Rate{100, 5 * time.Second},
	Studies:   Rate{600, 25 * time.Millisecond},
	Messages:  Rate{200, 20 * time.Millisecond},
	Remarks:   Rate{20, time.Second},
	Reactions: Rate{5, 3 * time.Second},

	Tables: 100_000, Circles: 10_000, Sockets: 20_000,
	SocketsPerAddress: 200, SocketsPerSeat: 16, SpectatorsPerTable: 100, UploadsPerAddress: 48,
}

func (r Rate) limiter() *rate.Limiter { return rate.NewLimiter(rate.Every(r.Every), r.Burst) }

func (r Rate) refusal(what string) error {
	return game.Refuse(tooFast, "the limit on %s is %d at once, and then one every %v", what, r.Burst, r.Every)
}

const allSockets = "all"

// How many records are worked on, or being sent back, at once.
const (
	studiesPerAddress = 4
	mostStudies       = 256
	mostLargeRecords  = 2
	mostWholeMatches  = 16
)

// limiter keeps the Limits.
type limiter struct {
	Limits
	requests, orders, newTables, guesses, studies, remarks, reactions *buckets
	open                                                              *openCounter
	// These hold with no Limits too, since they refuse a request only once it has waited long.
	studying, large, wholeMatches *gate
}

func newLimiter(limits Limits) *limiter {
	return &limiter{
		Limits:       limits,
		requests:     newBuckets(limits.Requests, "requests from one address"),
		orders:       newBuckets(limits.Orders, "joins and orders from one address"),
		newTables:    newBuckets(limits.NewTables, "new tables and circles from one address"),
		guesses:      newBuckets(limits.Guesses, "wrong codes and server keys from one address"),
		studies:      newBuckets(limits.Studies, "hints, replays, reviews and ledgers from one address"),
		remarks:      newBuckets(limits.Remarks, "chat and statements from one seat"),
		reactions:    newBuckets(limits.Reactions, "reactions from one seat"),
		open:         &openCounter{},
		studying:     newGate(studiesPerAddress, mostStudies),
		large:        newGate(1, mostLargeRecords),
		wholeMatches: newGate(1, mostWholeMatches),
	}
}

func (l *limiter) upload(client string) (release func(), err error) {
	if err := l.studies.take(client); err != nil {
		return nil, err
	}
	return l.open.enter("uploading "+client, l.UploadsPerAddress, "records from one address at once")
}

// guess charges before the look-up, so that guesses sent together all count.
func (l *limiter) guess(client string) (refund func(), err error) {
	return func() { l.guesses.giveBack(client) }, l.guesses.take(client)
}

func (l *limiter) socket(client string) (release func(), err error) {
	releaseOwn, err := l.open.enter(client, l.SocketsPerAddress, "sockets from one address")
	if err != nil {
		return nil, err
	}
	releaseAny, err := l.open.enter(allSockets, l.Sockets, "sockets on this server")
	if err != nil {
		releaseOwn()
		return nil, err
	}
	return func() { releaseOwn(); releaseAny() }, nil
}

func (l *limiter) viewer(id string, key table.Key) (release func(), err error) {
	if key.IsSpectator() {
		return l.open.enter("watching "+id, l.SpectatorsPerTable, "spectators at one table")
	}
	return l.open.enter(string(key), l.SocketsPerSeat, "sockets for one seat")
}
