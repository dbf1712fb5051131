package table_test

import (
	"encoding/json"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
)

// sight is what a viewer has before it, as far as the game goes.
type sight struct {
	View   any
	Scores []float64
}

func sightOf(document []byte) string {
	var s sight
	_ = json.Unmarshal(document, &s)
	return string(asJSON(s))
}

// A live update may cover several steps, so each live sight must be a frame's, in order, and the
// events told must be the same throughout.
func TestAReplayIsWhatEachViewerSawLive(t *testing.T) {
	for _, g := range games[:effort.Of(len(games))] {
		t.Run(g.Name(), func(t *testing.T) {
			r := open(t, shortMatch(g))
			r.join("one")
			watchers := map[int]*watcher{0: r.watch(r.keys[0]), game.Spectator: r.watch(table.Nobody)}
			r.join("two")
			live := map[int][]string{}
			for rng := game.SeedOf(5).Rand(); r.Status() == table.StatusPlaying; {
				r.nudge(rng)
				for seat, w := range watchers {
					if now, seen := sightOf(w.document), live[seat]; len(seen) == 0 || seen[len(seen)-1] != now {
						live[seat] = append(seen, now)
					}
				}
			}
			whole, err := r.record(1, table.WholeMatch)
			r.ok(err)
			if verdict, err := record.Verify(games, whole, game.Budget{}); err != nil || !verdict.ActionsChecked || verdict.Deals != 2 {
				t.Fatalf("the record verifies as %+v, %v", verdict, err)
			}
			for seat, w := range watchers {
				var toldLive, toldAgain []any
				for _, message := range w.heard {
					var update table.Message
					r.ok(json.Unmarshal([]byte(message), &update))
					toldLive = append(toldLive, update.Events...)
				}
				unmatched := live[seat]
				for deal := 1; deal <= 2; deal++ {
					replay, err := record.ReplayOf(games, whole, deal, game.Viewer{Seat: seat}, game.Budget{})
					r.ok(err)
					scene := []byte(replay.Scene)
					for _, frame := range replay.Frames {
						patch, _ := jsonpatch.DecodePatch(frame.Patch)
						if scene, err = patch.Apply(scene); err != nil {
							t.Fatal(err)
						}
						if toldAgain = append(toldAgain, frame.Events...); len(unmatched) > 0 && unmatched[0] == sightOf(scene) {
							unmatched = unmatched[1:]
						}
						if frame.Action != "" && *frame.Seat != seat {
							t.Fatalf("viewer %d is shown seat %d's answer", seat, *frame.Seat)
						}
					}
				}
				if len(unmatched) > 0 {
					t.Errorf("viewer %d's replay lacks %s", seat, unmatched[0])
				}
				if !record.SameJSON(asJSON(toldLive), asJSON(toldAgain)) {
					t.Errorf("viewer %d was told %d events live, and others (%d) in the replay", seat, len(toldLive), len(toldAgain))
				}
			}
		})
	}
}
