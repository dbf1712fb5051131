package runner

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/engine"
)

// rank is how urgent some heavy work is.
type rank int

const (
	// forPlayers is the bots at a table where a person plays.
	forPlayers rank = iota
	// forWatchers is hints, and the bots at a table that people only watch.
	forWatchers
	// forStudies is records, replays and reviews.
	forStudies
	// forNobody is the bots at a table that nobody is at.
	forNobody
	ranks
)

const (
	// timeSlice is how long work runs before it lets other work have a turn.
	timeSlice = 10 * time.Millisecond
	// One turn in lowerEvery starts from a lower rank, so that none waits for ever.
	lowerEvery = 8
)

// pool bounds how much heavy work runs at once, and leaves a core for people's moves. It serves the
// highest rank first, a rank's clients in turn, and a client's work in order.
type pool struct {
	mu     sync.Mutex
	free   int
	grants int
	queues [ranks]queue
}

// queue is one rank's waiting work, by client.
type queue struct {
	clients []string
	waiting map[string][]*worker
}

func newPool() *pool { return &pool{free: max(1, runtime.GOMAXPROCS(0)-1)} }

// worker is one piece of work's place in the pool.
type worker struct {
	pool   *pool
	ctx    context.Context
	rank   rank
	client string
	// granted has room for one signal.
	granted chan struct{}
	// since is when its present turn began, and zero while it has none. before is its earlier turns' time.
	since  time.Time
	before time.Duration
}

// run waits for a turn, unless the context ends first. It turns a panic into an error.
func (p *pool) run(ctx context.Context, rank rank, work func(*worker)) (err error) {
	w := &worker{pool: p, ctx: ctx, rank: rank, client: ClientOf(ctx), granted: make(chan struct{}, 1)}
	defer func() {
		w.leave()
		if cause := recover(); cause != nil {
			err = engine.Panicked(cause)
		}
	}()
	if w.wait() {
		work(w)
	}
	return ctx.Err()
}

// used is how long the work has run, without its waits.
func (w *worker) used() time.Duration {
	if w.since.IsZero() {
		return w.before
	}
	return w.before + time.Since(w.since)
}

// yield lets other work run once this has had its time slice. It reports whether to go on.
func (w *worker) yield() bool {
	return w.ctx.Err() == nil && (time.Since(w.since) < timeSlice || w.wait())
}

// wait gives up any turn that the work has, and queues for the next. It fails if the context ends.
func (w *worker) wait() bool {
	p, q := w.pool, &w.pool.queues[w.rank]
	p.mu.Lock()
	if q.waiting == nil {
		q.waiting = map[string][]*worker{}
	}
	own := q.waiting[w.client]
	if len(own) == 0 {
		q.clients = append(q.clients, w.client)
	}
	// Work that has begun goes first, so that a client's work ends one piece at a time.
	if w.release(); w.before > 0 {
		q.waiting[w.client] = slices.Insert(own, 0, w)
	} else {
		q.waiting[w.client] = append(own, w)
	}
	p.grant()
	p.mu.Unlock()
	select {
	case <-w.granted:
		w.since = time.Now()
		return true
	case <-w.ctx.Done():
		p.mu.Lock()
		defer p.mu.Unlock()
		if !q.remove(w) {
			// Its turn came at the same moment.
			<-w.granted
			w.since = time.Now()
		}
		return false
	}
}

// leave gives up any turn that the work has.
func (w *worker) leave() {
	w.pool.mu.Lock()
	defer w.pool.mu.Unlock()
	w.release()
	w.pool.grant()
}

func (w *worker) release() {
	if !w.since.IsZero() {
		w.before, w.since = w.used(), time.Time{}
		w.pool.free++
	}
}

// grant hands the free turns out.
func (p *pool) grant() {
	for p.free > 0 {
		w := p.next()
		if w == nil {
			return
		}
		p.free--
		p.grants++
		w.granted <- struct{}{}
	}
}

func (p *pool) next() *worker {
	first := forPlayers
	if p.grants%lowerEvery == lowerEvery-1 {
		first = 1 + rank(p.grants/lowerEvery)%(ranks-1)
	}
	for i := range ranks {
		if q := &p.queues[(first+i)%ranks]; len(q.clients) > 0 {
			w := q.waiting[q.clients[0]][0]
			q.clients = append(q.clients[1:], w.client)
			q.remove(w)
			return w
		}
	}
	return nil
}

func (q *queue) remove(w *worker) (found bool) {
	own := q.waiting[w.client]
	at := slices.Index(own, w)
	if at < 0 {
		return false
	}
	if q.waiting[w.client] = slices.Delete(own, at, at+1); len(own) == 1 {
		delete(q.waiting, w.client)
		q.clients = slices.DeleteFunc(q.clients, func(client string) bool { return client == w.client })
	}
	return true
}

type clientKey struct{}

// WithClient names whose share of the pool a request's work comes out of, and that of the bots at a
// table that it opens or plays at.
func WithClient(ctx context.Context, client string) context.Context {
	return context.WithValue(ctx, clientKey{}, client)
}

// ClientOf is what WithClient gave, or "".
func ClientOf(ctx context.Context) string {
	client, _ := ctx.Value(clientKey{}).(string)
	return client
}
