package table_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	jsonpatch "github.com/evanphx/json-patch/v5"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/table/tabletest"
	"github.com/parlor/parlor/internal/testgames"
	"github.com/parlor/parlor/internal/toy"
)

var games = append(engine.Catalog{engine.Define(toy.Definition), engine.Define(toy.Talking)}, testgames.All...)

// rig drives a table as a runner does, with a clock of its own. After every step it checks that
// each watcher's messages add up to its snapshot.
type rig struct {
	*testing.T
	*table.Table
	env    table.Env
	now    time.Time
	wake   time.Time
	stored tabletest.Memory
	// entries is all that were ever written.
	entries  []table.Entry
	jobs     []table.Job
	keys     map[int]table.Key
	watchers map[table.Key]*watcher
}

type watcher struct {
	seq      int
	document []byte
	heard    []string
	dropped  bool
}

func open(t *testing.T, setup table.Setup) *rig { return openSeeded(t, setup, 0) }

func openSeeded(t *testing.T, setup table.Setup, seed uint64) *rig {
	return openIn(t, setup, seed, true)
}

func openIn(t *testing.T, setup table.Setup, seed uint64, packs bool) *rig {
	t.Helper()
	r := &rig{
		T: t, env: table.Env{Games: games, Entropy: rand.NewChaCha8(game.SeedOf(seed)), Packs: packs},
		now: time.Unix(1e9, 0), keys: map[int]table.Key{}, watchers: map[table.Key]*watcher{},
	}
	var err error
	r.Table, err = table.Create(r.env, setup, "C0DE42")
	r.ok(err)
	return r
}

func toySetup(pace table.Pace, seats ...string) table.Setup {
	return table.Setup{Game: "toy", Seats: seats, Pace: pace}
}

// seated is a toy table of people, with play begun.
func seated(t *testing.T, people int) *rig {
	r := open(t, toySetup(table.PaceInstant, slices.Repeat([]string{table.Human}, people)...))
	for range people {
		r.join("someone")
	}
	return r
}

// ok wants an input to succeed, and steps.
func (r *rig) ok(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
	work := r.Step(r.now)
	r.stored.Store(work.Write)
	r.entries, r.jobs, r.wake = append(r.entries, work.Entries...), append(r.jobs, work.Jobs...), work.Wake
	r.deliver()
}

// refused wants an input to be refused with this code, and to change nothing.
func (r *rig) refused(code string, err error) {
	r.Helper()
	if !errors.Is(err, &game.Refusal{Code: code}) {
		r.Fatalf("got %v, want a refusal with the code %s", err, code)
	}
	r.unchanged(nil)
}

func (r *rig) unchanged(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
	if entries, messages := r.Step(r.now).Entries, r.messages(); len(entries)+len(messages) > 0 {
		r.Fatalf("the table changed: %d entries and %d messages", len(entries), len(messages))
	}
}

func (r *rig) deliver() {
	r.Helper()
	for _, out := range r.messages() {
		if out.Refusal != nil {
			r.watchers[out.To].dropped = true
			delete(r.watchers, out.To)
			continue
		}
		var message struct {
			Seq   int
			Patch jsonpatch.Patch
		}
		w := r.watchers[out.To]
		err := json.Unmarshal(out.Data, &message)
		if err == nil {
			w.document, err = message.Patch.Apply(w.document)
		}
		if w.seq++; err != nil || message.Seq != w.seq {
			r.Fatalf("message %d is %s: %v", w.seq, out.Data, err)
		}
		w.heard = append(w.heard, string(out.Data))
	}
	for key, w := range r.watchers {
		if snapshot, err := r.Snapshot(key); err == nil && !record.SameJSON(w.document, asJSON(snapshot)) {
			r.Fatalf("the messages add up to\n%s\nand not to\n%s", w.document, asJSON(snapshot))
		}
	}
}

func (r *rig) join(name string) {
	r.Helper()
	joined, err := r.Join(table.Nobody, table.Joining{Name: name})
	r.ok(err)
	r.keys[joined.Seat] = table.KeyOf(joined.Token)
}

func (r *rig) watch(key table.Key) *watcher {
	r.Helper()
	r.ok(r.Watch(key))
	var greeting struct {
		Seq   int
		Table json.RawMessage
	}
	if err := json.Unmarshal(r.Greeting(key, r.now), &greeting); err != nil {
		r.Fatal(err)
	}
	r.watchers[key] = &watcher{seq: greeting.Seq, document: greeting.Table}
	return r.watchers[key]
}

func (r *rig) see(seat int) table.Snapshot {
	r.Helper()
	snapshot, err := r.Snapshot(r.keys[seat])
	if err != nil {
		r.Fatal(err)
	}
	return snapshot
}

func (r *rig) try(seat int, action string) error {
	return r.Answer(r.keys[seat], table.Answer{Prompt: r.see(seat).Prompt.ID, Action: action})
}

func (r *rig) act(seat int, action string) {
	r.Helper()
	r.ok(r.try(seat, action))
}

func (r *rig) think() {
	r.Helper()
	job := r.jobs[0]
	r.jobs = r.jobs[1:]
	r.Receive(job.Think(game.Budget{}))
	r.ok(nil)
}

func (r *rig) wait(d time.Duration) {
	r.Helper()
	r.now = r.now.Add(d)
	r.ok(nil)
}

// nudge lets a bot think, a person answer at random, or time pass.
func (r *rig) nudge(rng *rand.Rand) {
	r.Helper()
	if len(r.jobs) > 0 {
		r.think()
		return
	}
	for seat := range game.MaxSeats {
		if prompt := r.see(seat).Prompt; prompt != nil {
			r.act(seat, prompt.Legal[rng.IntN(len(prompt.Legal))])
			return
		}
	}
	if r.wake.IsZero() {
		r.Fatal("the table is stuck")
	}
	r.wait(r.wake.Sub(r.now))
}

func (r *rig) finish() {
	r.Helper()
	for rng := game.SeedOf(1).Rand(); r.Status() == table.StatusPlaying; {
		r.nudge(rng)
	}
}

func (r *rig) loaded() *table.Table {
	r.Helper()
	loaded, err := table.Load(r.env, &r.stored)
	if err != nil {
		r.Fatal(err)
	}
	return loaded
}

// restart throws away all that was not stored.
func (r *rig) restart() {
	r.Helper()
	r.Table, r.jobs, r.watchers = r.loaded(), nil, map[table.Key]*watcher{}
	r.ok(nil)
}

func asJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

func (r *rig) messages() (all []table.Outgoing) {
	r.Messages(func(out table.Outgoing) {
		out.Data = slices.Clone(out.Data)
		all = append(all, out)
	})
	return all
}
