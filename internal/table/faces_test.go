package table_test

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/table"
)

func (r *rig) joinAs(face string) {
	r.Helper()
	joined, err := r.Join(table.Nobody, table.Joining{Name: "someone", Face: face})
	r.ok(err)
	r.keys[joined.Seat] = table.KeyOf(joined.Token)
}

func (r *rig) wantFaces(when string, want ...string) {
	r.Helper()
	var got []string
	for _, seat := range r.see(0).Seats {
		got = append(got, seat.Face)
	}
	if !slices.Equal(got, want) {
		r.Errorf("%s the faces are %q, want %q", when, got, want)
	}
}

func TestNoTwoPeopleShareAFace(t *testing.T) {
	r := open(t, toySetup(table.PaceInstant, slices.Repeat([]string{table.Human}, 5)...))
	_, err := r.Join(table.Nobody, table.Joining{Face: "unicorn"})
	r.refused(table.BadFace, err)
	for _, wish := range []string{"pig", "pig", "", "", "ox"} {
		r.joinAs(wish)
	}
	r.wantFaces("after joining", "pig", "rat", "tiger", "rabbit", "ox")

	r.refused(table.FaceTaken, r.ChooseFace(r.keys[0], table.FaceChoice{Face: "ox"}))
	r.refused(table.BadFace, r.ChooseFace(r.keys[0], table.FaceChoice{}))
	r.refused(table.BadToken, r.ChooseFace(table.Nobody, table.FaceChoice{Face: "dog"}))
	r.unchanged(r.ChooseFace(r.keys[0], table.FaceChoice{Face: "pig"}))
	r.ok(r.ChooseFace(r.keys[4], table.FaceChoice{Face: "dog"}))
	r.ok(r.ChooseFace(r.keys[0], table.FaceChoice{Face: "ox"}))
	r.wantFaces("after two changes", "ox", "rat", "tiger", "rabbit", "dog")
}

func TestAFaceStaysWithItsPerson(t *testing.T) {
	r := open(t, toySetup(table.PaceInstant, table.Human, table.Human, "random"))
	r.joinAs("dragon")
	r.joinAs("goat")
	r.watch(table.Nobody)
	r.ok(r.ChooseFace(r.keys[1], table.FaceChoice{Face: "horse"}))
	r.restart()
	r.wantFaces("after a restart", "dragon", "horse", "")
	r.finish()
	r.ok(r.Start(r.keys[0]))
	r.finish()
	played, err := r.record(2, table.WholeMatch)
	if r.ok(err); played.Players[0].Face != "dragon" || played.Players[1].Face != "horse" {
		t.Errorf("the rematch's record has the players %v", played.Players)
	}
	r.ok(r.Configure(r.keys[0], table.Settings{Game: "yixing"}))
	r.ok(r.Seat(r.keys[0], table.Seating{Seat: 0, SwapWith: new(3)}))
	r.restart()
	r.wantFaces("in another game and seat", "", "horse", "", "dragon")
}
