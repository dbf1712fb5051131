package table_test

import (
	"slices"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/table"
)

func TestBotsAloneRestForAsLongAsTheirGameTakesToTellAResult(t *testing.T) {
	r := open(t, table.Setup{Game: "outliar", Seats: slices.Repeat([]string{"greedy"}, 4), Pace: table.PaceHuman})
	for r.see(game.Spectator).Deal.Seed == "" {
		r.pass(time.Second)
	}
	if r.pass(10 * time.Second); r.see(game.Spectator).Deal.Number != 1 {
		t.Error("the next game began while the outliar was being unmasked")
	}
	if r.pass(3 * time.Second); r.see(game.Spectator).Deal.Number != 2 {
		t.Error("the next game has not begun")
	}
}
