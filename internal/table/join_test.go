package table_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/table"
)

func TestABadSetupNamesItsCause(t *testing.T) {
	two := []string{table.Human, "random"}
	for _, c := range []struct {
		setup       table.Setup
		code, cause string
	}{
		{table.Setup{Game: "chess", Seats: two}, engine.UnknownGame, `"chess"`},
		{table.Setup{Game: "yixing", Seats: two}, game.BadSeats, "needs 4 seats, not 2"},
		{table.Setup{Game: "toy"}, game.BadSeats, "2 to 8 seats, not 0"},
		{toySetup("", table.Human, "exec:sh"), engine.UnknownBot, `"exec:sh"`},
		{toySetup("slow", two...), table.BadSetup, `"slow"`},
		{table.Setup{Game: "toy", Seats: two, Options: game.Options{"jokers": true}}, game.BadOption, `"jokers"`},
		{table.Setup{Game: "toy", Seats: two, Options: game.Options{"games": 0}}, game.BadOption, "from 1 to 1000"},
	} {
		_, err := table.Create(table.Env{Games: games}, c.setup, "")
		if !errors.Is(err, &game.Refusal{Code: c.code}) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%+v: got %v, want %s with %s", c.setup, err, c.code, c.cause)
		}
	}
}

func TestPlayBeginsWithTheLastPerson(t *testing.T) {
	r := open(t, toySetup("", "random", table.Human, table.Human))
	r.join("one")
	if got := r.see(1); got.Status != table.StatusWaiting || got.View != nil || *got.Seat != 1 || len(got.Scores) != 3 {
		t.Fatalf("with a seat empty: %+v", got)
	}
	r.refused(table.StalePrompt, r.Answer(r.keys[1], table.Answer{Prompt: 1, Action: "bid"}))
	r.join("two")
	if got := r.see(2); got.Status != table.StatusPlaying || got.Prompt == nil {
		t.Fatalf("with every seat taken: %+v", got)
	}
	_, err := r.Join(table.Nobody, table.Joining{Name: "three"})
	r.refused(table.TableFull, err)
}

func TestNames(t *testing.T) {
	for typed, want := range map[string]string{
		"  小明\u3000":                       "小明",
		"two\r\nlines":                     "two lines",
		"\u202eevil\x00":                   "evil",
		"<b>&</b>":                         "<b>&</b>",
		"👨\u200d👩\u200d👧":                  "👨\u200d👩\u200d👧",
		" ":                                "Player 1",
		strings.Repeat("あ", table.MaxName): strings.Repeat("あ", table.MaxName),
	} {
		r := open(t, toySetup("", table.Human, table.Human))
		if r.join(typed); r.see(0).Seats[0].Name != want {
			t.Errorf("%q became %q, want %q", typed, r.see(0).Seats[0].Name, want)
		}
		_, err := r.Join(table.Nobody, table.Joining{Name: strings.Repeat("a", table.MaxName+1)})
		r.refused(table.BadName, err)
	}
}

func TestANumberedNameIsTidy(t *testing.T) {
	const long = "Wang Xiaoming of Yixing Towns AB"
	if name, _ := table.FreeName(long, []string{long}); name != "Wang Xiaoming of Yixing Towns 2" {
		t.Errorf("the second is %q", name)
	}
}

func TestATokenIsNeverStored(t *testing.T) {
	r := open(t, toySetup("", table.Human, "random"))
	joined, err := r.Join(table.Nobody, table.Joining{Name: "one"})
	r.ok(err)
	for _, entry := range r.entries {
		if bytes.Contains(entry.Data, []byte(joined.Token)) {
			t.Fatalf("entry %d holds the token", entry.Seq)
		}
	}
}
