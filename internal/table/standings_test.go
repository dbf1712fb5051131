package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/table"
)

// wantStandings compares lines of "place name points+gained wins/matches". A name in brackets has no seat.
func (r *rig) wantStandings(want string) {
	r.Helper()
	got, err := r.Snapshot(table.Stage)
	r.ok(err)
	var lines []string
	for _, rank := range got.Standings {
		name := "(" + rank.Name + ")"
		if rank.Seat != nil {
			name = got.Seats[*rank.Seat].Name + got.Seats[*rank.Seat].Bot
		}
		lines = append(lines, fmt.Sprintf("%d %s %d+%d %d/%d", rank.Place, name, rank.Points, rank.Gained, rank.Wins, rank.Matches))
	}
	if got := strings.Join(lines, ", "); got != want {
		r.Errorf("the standings are %q, want %q", got, want)
	}
}

func TestStandingsFollowPeopleThroughTheEvening(t *testing.T) {
	r := lobby(t, 2, "ann", "bo")
	ann, bo := r.keys[0], r.keys[1]
	play := func() { r.ok(r.Start(ann)); r.bidAndWin() }
	r.ok(r.Configure(ann, table.Settings{Options: game.Options{"games": 1}}))
	r.wantStandings("")
	play()
	r.wantStandings("1 ann 1+1 1/1, 2 bo 0+0 0/1")

	r.ok(r.Seat(ann, table.Seating{Seat: 0, SwapWith: new(1)}))
	r.keys[0], r.keys[1] = bo, ann
	play()
	r.restart()
	r.wantStandings("1 bo 1+1 1/2, 1 ann 1+0 1/2")

	r.ok(r.Start(ann))
	r.ok(r.End(ann))
	r.ok(r.Seat(ann, table.Seating{Seat: 0, Occupant: table.Human}))
	r.join("cy")
	play()
	r.restart()
	r.wantStandings("1 cy 1+1 1/1, 1 ann 1+0 1/3, 1 (bo) 1+0 1/2")

	r.ok(r.Configure(ann, table.Settings{Game: "yixing"}))
	r.ok(r.Leave(r.keys[0]))
	r.join("Bo")
	r.join("")
	r.ok(r.Rename(r.keys[2], table.Naming{Name: "cy"}))
	r.wantStandings("1 Bo 1+0 1/2, 1 ann 1+0 1/3, 1 cy 1+1 1/1")
	if got := fmt.Sprint(r.see(1).Played); got != "[{toy 3}]" {
		t.Errorf("the table has played %s", got)
	}
}

func TestAStageWatchesAndIsNoSpectatorToBeSeated(t *testing.T) {
	r := lobby(t, 2, "ann", "bo")
	r.ok(r.Start(r.keys[0]))
	r.watch(table.Stage)
	r.ok(r.Watch(table.Stage))
	r.watch(table.Nobody)
	stage, err := r.Snapshot(table.Stage)
	r.ok(err)
	spectator, err := r.Snapshot(table.Nobody)
	r.ok(err)
	if stage.Stages != 2 || stage.Spectators != 1 || string(asJSON(stage)) != string(asJSON(spectator)) {
		t.Errorf("the stage sees %s, and a spectator %s", asJSON(stage), asJSON(spectator))
	}
	r.refused(table.BadToken, r.End(table.Stage))
}
