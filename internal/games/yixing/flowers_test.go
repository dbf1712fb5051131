package yixing

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/parlor/parlor/game"
)

func TestAwkwardFlowersLookTheSameToAll(t *testing.T) {
	rules, _, err := Definition.Open(Seats, nil)
	if err != nil {
		t.Fatal(err)
	}
	for name, wanted := range map[string]func(from source, left int) bool{
		"after a flower":   func(from source, _ int) bool { return from == forFlower },
		"after a kong":     func(from source, _ int) bool { return from == forKong },
		"as the last tile": func(_ source, left int) bool { return left == 0 },
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(500) {
				found := false
				playAtRandom(t, rules, seed, func(r *rig, e Event) {
					found = found || e.kind == drew && e.tile.IsFlower() && len(r.State.Discards()) > 0 && wanted(e.source, r.State.TilesLeft)
				})
				if found {
					playAtRandom(t, rules, seed, comparesViewers(&rig{T: t, Driver: game.Drive(rules)}))
					return
				}
			}
			t.Fatal("no deal has such a flower")
		})
	}
}

func playAtRandom(t *testing.T, rules game.Rules[State, Action, Event, View], seed uint64, after func(*rig, Event)) {
	t.Helper()
	r := &rig{T: t, Driver: game.Drive(rules)}
	r.OnEvent = func(e Event) { after(r, e) }
	r.Deal(game.SeedOf(seed))
	if err := r.Finish(make([]game.Strategy[Action, View], Seats), game.SeedOf(seed).Rand()); err != nil {
		t.Fatal(err)
	}
}

// comparesViewers feeds a replay each event as a record stores it, counts the tiles, and compares what everyone sees.
func comparesViewers(replay *rig) func(*rig, Event) {
	var laid [Seats][]string
	return func(live *rig, e Event) {
		var stored Event
		live.equal("reading the event", json.Unmarshal([]byte(asJSON(e)), &stored), nil)
		replay.Rules.Apply(&replay.State, stored)
		if err := Conserved(&live.State); err != nil {
			live.Fatalf("after %s: %v", asJSON(e), err)
		}
		if e.kind == laidFlower {
			laid[e.seat] = append(laid[e.seat], e.tile.String())
			slices.Sort(laid[e.seat])
		}
		for viewer := game.Spectator; viewer < Seats; viewer++ {
			board := live.board(viewer)
			live.equal("the replay", replay.board(viewer), board).equal("tiles left", board.TilesLeft, live.State.TilesLeft)
			for seat, place := range board.Seats {
				live.equal("flowers", place.Flowers, append([]string{}, laid[seat]...))
			}
		}
	}
}
