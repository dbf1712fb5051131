// Package tabletest stores and plays tables in memory, for tests and benchmarks.
package tabletest

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
)

// Memory is all that is stored of one table, and its table.Source.
type Memory struct {
	Loose  []table.Entry
	Packed []table.Deal
}

// Store takes a Step's write.
func (m *Memory) Store(write table.Write) {
	if write.Checkpoint {
		m.Loose = nil
	}
	m.Loose, m.Packed = append(m.Loose, write.Entries...), append(m.Packed, write.Deals...)
}

func (m *Memory) isOf(match, wanted int) bool {
	return wanted == table.EveryMatch || match == wanted || wanted == table.LatestMatch && match == m.Loose[len(m.Loose)-1].Match
}

func (m *Memory) Entries(match int) ([]table.Entry, error) {
	return slices.DeleteFunc(slices.Clone(m.Loose), func(e table.Entry) bool { return !m.isOf(e.Match, match) }), nil
}

func (m *Memory) Deals(match, number int) ([]table.Deal, error) {
	return slices.DeleteFunc(slices.Clone(m.Packed), func(d table.Deal) bool {
		return !m.isOf(d.Match, match) || number != table.WholeMatch && d.Number != number
	}), nil
}

// Play gives the record of a match, or of one of its deals. Its bots play, and a timer plays for its people.
func Play(games engine.Catalog, setup table.Setup, deal int) (record.Record, error) {
	env := table.Env{Games: games, Entropy: rand.NewChaCha8(game.SeedOf(1)), Packs: true}
	setup.Pace, setup.Timer = table.PaceInstant, 1
	live, err := table.Create(env, setup, "")
	for err == nil && live.Status() == table.StatusWaiting {
		_, err = live.Join(table.Nobody, table.Joining{})
	}
	if err != nil {
		return record.Record{}, err
	}
	var stored Memory
	for now := time.Unix(1, 0); live.Status() == table.StatusPlaying; now = now.Add(time.Second) {
		work := live.Step(now)
		stored.Store(work.Write)
		for _, job := range work.Jobs {
			live.Receive(job.Think(game.Budget{}))
		}
	}
	return table.Record(env, &stored, table.LatestMatch, deal, game.Budget{})
}

// Played is Play for a test.
func Played(t testing.TB, games engine.Catalog, setup table.Setup, deal int) record.Record {
	t.Helper()
	r, err := Play(games, setup, deal)
	if err != nil {
		t.Fatal(err)
	}
	return r
}
