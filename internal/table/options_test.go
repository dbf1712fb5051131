package table_test

import (
	"reflect"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/table"
)

func TestTablesShareEqualRulesAndChangeThemApart(t *testing.T) {
	ours, theirs := lobby(t, 2, "ann"), lobby(t, 2, "bo")
	shared := func() bool {
		return reflect.ValueOf(ours.see(0).Options).Pointer() == reflect.ValueOf(theirs.see(0).Options).Pointer()
	}
	if !shared() {
		t.Error("new tables hold a map each")
	}
	ours.restart()
	if theirs.restart(); !shared() {
		t.Error("loaded tables hold a map each")
	}
	before := string(asJSON(theirs.see(0).Options))
	ours.ok(ours.Configure(ours.keys[0], table.Settings{Options: game.Options{"games": 1}}))
	if after := string(asJSON(theirs.see(0).Options)); after != before || shared() {
		t.Errorf("the other table's rules went from %s to %s", before, after)
	}
}
