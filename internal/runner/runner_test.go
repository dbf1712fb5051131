package runner_test

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/sqlite"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/table/tabletest"
	"github.com/parlor/parlor/internal/toy"
)

// watchedStore is a real store that counts reads, and can refuse writes.
type watchedStore struct {
	runner.Store
	reads  atomic.Int32
	broken atomic.Bool
}

func (s *watchedStore) Append(ctx context.Context, id string, epoch runner.Epoch, write table.Write) error {
	if s.broken.Load() {
		return errors.New("disk full")
	}
	return s.Store.Append(ctx, id, epoch, write)
}

func (s *watchedStore) Entries(ctx context.Context, id string, match int) ([]table.Entry, error) {
	s.reads.Add(1)
	return s.Store.Entries(ctx, id, match)
}

type panicky struct{}

func (panicky) Choose(*toy.View, []toy.Action, game.Budget, *rand.Rand) toy.Action { panic("bug") }

type slow struct{}

func (slow) Choose(_ *toy.View, legal []toy.Action, _ game.Budget, _ *rand.Rand) toy.Action {
	time.Sleep(time.Second)
	return legal[0]
}

func withBots[S any, A game.Action, E, V any](d game.Definition[S, A, E, V], bots ...game.Bot[A, V]) engine.Catalog {
	d.Bots = slices.Concat(d.Bots, bots)
	return engine.Catalog{engine.Define(d)}
}

var games = withBots(toy.Definition,
	game.Bot[toy.Action, toy.View]{Name: "panicky", Strategy: panicky{}},
	game.Bot[toy.Action, toy.View]{Name: "slow", Strategy: slow{}, Pause: toy.Definition.Bots[0].Pause})

type rig struct {
	*testing.T
	*runner.Runner
	store *watchedStore
}

// inBubble runs a test on a fake clock.
func inBubble(t *testing.T, test func(r *rig)) {
	synctest.Test(t, func(t *testing.T) {
		store, err := sqlite.Open(t.Context(), t.TempDir())
		r := &rig{T: t, store: &watchedStore{Store: store}}
		r.ok(err)
		defer store.Close()
		r.start()
		defer func() { r.Close() }()
		test(r)
	})
}

func (r *rig) start() { r.Runner = runner.New(games, r.store, slog.New(slog.DiscardHandler)) }

func (r *rig) ok(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) refused(code string, err error) {
	r.Helper()
	if !errors.Is(err, &game.Refusal{Code: code}) {
		r.Fatalf("got %v, want a refusal with the code %s", err, code)
	}
}

func (r *rig) seat(seats ...string) (id string, keys []table.Key) {
	r.Helper()
	return r.sit(table.Setup{Game: "toy", Seats: seats})
}

func (r *rig) sit(setup table.Setup) (id string, keys []table.Key) {
	r.Helper()
	id, err := r.Create(r.Context(), setup)
	r.ok(err)
	for _, seat := range setup.Seats {
		if seat == table.Human {
			joined, err := r.Give(r.Context(), id, table.Nobody, tabletest.Order("join", table.Joining{Name: "someone"}))
			r.ok(err)
			keys = append(keys, table.KeyOf(joined.(table.Joined).Token))
		}
	}
	return id, keys
}

func (r *rig) give(id string, key table.Key, order table.Order) error {
	_, err := r.Give(r.Context(), id, key, order)
	return err
}

func (r *rig) answerFirst(id string, key table.Key, action string) error {
	return r.give(id, key, table.Answering(table.Answer{Prompt: 1, Action: action}))
}

func (r *rig) see(id string, key table.Key) table.Snapshot {
	r.Helper()
	snapshot, err := r.Snapshot(id, key)
	r.ok(err)
	return snapshot
}

type listener struct {
	mu      sync.Mutex
	heard   []string
	dropped error
}

func (l *listener) Send(message []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.heard = append(l.heard, string(message))
}

func (l *listener) Drop(why error) { l.dropped = why }

func (l *listener) all() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return strings.Join(l.heard, "\n")
}

func (r *rig) listen(id string, key table.Key) (*listener, func()) {
	r.Helper()
	l := &listener{}
	cancel, err := r.Subscribe(r.Context(), id, key, l)
	r.ok(err)
	return l, cancel
}

func TestSevenAnswersAtOneInstantCountOnceEach(t *testing.T) {
	inBubble(t, func(r *rig) {
		id, keys := r.seat(slices.Repeat([]string{table.Human}, 7)...)
		var players sync.WaitGroup
		for _, key := range slices.Repeat(keys, 3) {
			players.Go(func() {
				if err := r.answerFirst(id, key, "pass"); err != nil {
					r.Error(err)
				}
			})
		}
		players.Wait()
		time.Sleep(5 * time.Second)
		record, err := r.Record(r.Context(), id, 1, 1)
		r.ok(err)
		if steps := record.Deals[0].Steps; len(steps) != 1+7+1 {
			r.Errorf("the deal has %d steps, want the deal, seven answers and the end", len(steps))
		}
	})
}

func TestBotsPlayOnAfterARestart(t *testing.T) {
	inBubble(t, func(r *rig) {
		id, _ := r.seat("random", "random")
		time.Sleep(1100 * time.Millisecond)
		before := r.see(id, table.Nobody)
		r.Close()
		_, err := r.Snapshot(id, table.Nobody)
		r.refused(runner.TryAgain, err)

		r.start()
		if after := r.see(id, table.Nobody); after.Status != table.StatusPlaying || *after.Deal != *before.Deal {
			r.Fatalf("before the restart %+v, after it %+v", before, after)
		}
		time.Sleep(30 * time.Second)
		if status := r.see(id, table.Nobody).Status; status != table.StatusOver {
			r.Errorf("the table is %s", status)
		}
	})
}

func TestAFailedWriteIsRefusedAndToldToNobody(t *testing.T) {
	inBubble(t, func(r *rig) {
		id, keys := r.seat(table.Human, "random")
		listener, _ := r.listen(id, keys[0])
		r.store.broken.Store(true)
		r.refused(runner.TryAgain, r.answerFirst(id, keys[0], "bid"))
		time.Sleep(10 * time.Second)
		if r.see(id, keys[0]).Prompt == nil || strings.Contains(listener.all(), `"kind":"bid"`) {
			r.Fatalf("an answer that was not stored took effect:\n%s", listener.all())
		}

		r.store.broken.Store(false)
		r.ok(r.answerFirst(id, keys[0], "bid"))
		time.Sleep(10 * time.Second)
		if !strings.Contains(listener.all(), `"kind":"opened"`) {
			r.Errorf("play has not gone on:\n%s", listener.all())
		}
	})
}

func TestAPanicStopsOneTable(t *testing.T) {
	inBubble(t, func(r *rig) {
		byBot, _ := r.seat("panicky", "random")
		byGame, _ := r.seat(table.Human, table.Human)
		sound, keys := r.seat(table.Human, "random")
		listener, _ := r.listen(byGame, table.Nobody)
		// An empty order panics under the table's lock, as faulty rules do.
		r.refused(runner.TableStopped, r.give(byGame, table.Nobody, table.Order{}))
		r.refused(runner.TableStopped, listener.dropped)
		synctest.Wait()
		for _, id := range []string{byBot, byGame} {
			_, err := r.Snapshot(id, table.Nobody)
			r.refused(runner.TableStopped, err)
		}
		r.ok(r.answerFirst(sound, keys[0], "bid"))

		time.Sleep(2 * time.Minute)
		if status := r.see(byGame, table.Nobody).Status; status != table.StatusPlaying {
			r.Errorf("loaded again, the table is %s", status)
		}
	})
}

func TestAnIdleTableLeavesMemory(t *testing.T) {
	inBubble(t, func(r *rig) {
		id, keys := r.seat(table.Human, table.Human)
		_, cancel := r.listen(id, keys[0])
		time.Sleep(time.Hour)
		if r.see(id, keys[0]); r.store.reads.Load() != 0 {
			r.Fatal("a watched table left memory")
		}
		cancel()
		time.Sleep(2 * time.Minute)
		if r.see(id, keys[0]).Prompt == nil || r.store.reads.Load() != 1 {
			r.Errorf("the table was read %d times, want once", r.store.reads.Load())
		}
		_, err := r.Snapshot("unknown", table.Nobody)
		r.refused(runner.NoTable, err)
	})
}

func TestTablesThatPlayByThemselvesGoOnUnaskedAfterARestart(t *testing.T) {
	inBubble(t, func(r *rig) {
		bots, _ := r.seat("random", "random")
		timed, _ := r.sit(table.Setup{Game: "toy", Seats: []string{table.Human, table.Human}, Timer: 2})
		r.seat(table.Human, table.Human)
		r.Close()
		r.start()
		ctx, stop := context.WithCancel(r.Context())
		defer stop()
		go r.Resume(ctx)
		if time.Sleep(time.Second); r.Stats().InMemory != 2 {
			r.Errorf("%d tables were loaded, want 2", r.Stats().InMemory)
		}
		time.Sleep(5 * time.Minute)
		if left := r.Stats().InMemory; left != 0 {
			r.Errorf("%d tables are still in memory", left)
		}
		for _, id := range []string{bots, timed} {
			_, err := r.Record(r.Context(), id, 1, table.WholeMatch)
			r.ok(err)
		}
	})
}
