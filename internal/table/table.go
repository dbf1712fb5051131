// Package table seats people and bots around a game. It is a synchronous machine with no clock,
// goroutine or I/O of its own, so a server and a browser can both drive it:
//
//  1. give it an input, such as Join or Answer;
//  2. call Step with the time;
//  3. store the step's Write, and if that fails, throw the table away and Load it again;
//  4. only then send its Messages, start its bots' jobs, and acknowledge the input.
//
// An input that is refused changes nothing.
package table

import (
	"io"
	"math/rand/v2"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
)

// Env is what a table needs from its surroundings.
type Env struct {
	Games engine.Catalog
	// Entropy supplies seeds and tokens, and must not fail.
	Entropy io.Reader
	// Packs says that the store takes closed deals and checkpoints. Otherwise it keeps every entry.
	Packs bool
}

// Table is not safe for concurrent use.
type Table struct {
	env Env

	// What the journal rebuilds.
	room     room
	play     *play
	chat     chat
	entries  int
	receipts []receipt
	// standings is worked out from the room, once for each change.
	standings []Rank

	// What starts afresh with each load.
	unsaved []Entry
	// closed is the deals that are still to be packed, and outdated counts what else a checkpoint would drop.
	closed   []Deal
	outdated int
	// keepsEntries forbids a checkpoint, which would drop an earlier match that cannot be read.
	keepsEntries bool
	wasRunning   bool
	// restUntil is zero until the pause before the game's next own move has been chosen.
	restUntil  time.Time
	secret     secretMoment
	secretJobs int
	pauses     *rand.Rand
	feeds      []*feed
	// reactions wait for the next messages, and reacted holds the receipts of people's latest.
	reactions []Reacted
	reacted   []receipt
	// shown is the part of the latest snapshots that all viewers shared.
	shown Snapshot
	// deputy hosts while the host is away, which it has been since hostAway.
	deputy   Key
	hostAway time.Time
	// roster is nil unless the table is a circle's.
	roster *Roster
	// relist says that the room has changed since the last Step, and inUse that its players changed it, and not its roster.
	relist, inUse bool
	// ended is the Result that the next Step hands out.
	ended   *Result
	deleted bool
}

func newTable(env Env) *Table {
	t := &Table{env: env}
	t.pauses = t.freshSeed().Rand()
	return t
}

// Create opens a new table, which the short code finds.
func Create(env Env, setup Setup, code string) (*Table, error) {
	room, err := newRoom(env.Games, setup)
	if err != nil {
		return nil, err
	}
	room.Code = code
	t := newTable(env)
	t.write(op{Room: &room})
	t.autostart()
	return t, nil
}

func (t *Table) freshSeed() (seed game.Seed) {
	_, err := io.ReadFull(t.env.Entropy, seed[:])
	must(err)
	return seed
}

// Status is where the table stands.
func (t *Table) Status() Status {
	switch t.room.Phase {
	case inLobby:
		return StatusWaiting
	case inMatch:
		return StatusPlaying
	default:
		return StatusOver
	}
}

func (t *Table) game() engine.Game {
	g, err := t.env.Games.Find(t.room.Game)
	must(err)
	return g
}

// must is for faults that only a bug can cause. The driver recovers, and stops this one table.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
