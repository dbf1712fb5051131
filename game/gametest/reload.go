package gametest

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/google/go-cmp/cmp"

	"github.com/parlor/parlor/game"
)

var update = flag.Bool("gametest.update", false, "rewrite the golden transcripts")

// reload checks that stored events rebuild the live state after any step, and that one deal can be
// dealt again and replayed alone.
func (c checker[S, A, E, V]) reload(t reporter) {
	for match := range c.Matches {
		var loaded, alone S
		c.walk(t, match, func(at *step[S, A, E]) {
			var events []E
			if err := json.Unmarshal([]byte(asJSON(at.events)), &events); err != nil {
				t.Fatal(err)
			}
			if c.rules.Phase(&at.before) == game.Undealt {
				alone = c.rules.Prior(c.copyEvents(events)[0])
				if again := c.rules.Deal(&alone, at.seed.Dice(0), nil); asJSON(again) != asJSON(events) {
					t.Fatalf("the same seed dealt\n%s\nand then\n%s", asJSON(events), asJSON(again))
				}
			}
			c.apply(&loaded, events)
			c.apply(&alone, events)
			if !reflect.DeepEqual(loaded, at.state) || !reflect.DeepEqual(alone, at.state) {
				t.Fatalf("reloading differs from live play after %s; the JSON of an event must hold all of it", asJSON(events))
			}
		})
	}
}

// transcript compares a seeded match's first deal with its golden file, so that a change of the
// rules or of the stored form shows in review.
func (c checker[S, A, E, V]) transcript(t reporter) {
	var text strings.Builder
	ended := false
	c.walk(t, 0, func(at *step[S, A, E]) {
		if ended {
			return
		}
		if at.seat != game.Spectator {
			fmt.Fprintf(&text, "seat %d: %s\n", at.seat, at.action)
		}
		for _, event := range at.events {
			fmt.Fprintf(&text, "  %s\n", asJSON(event))
		}
		if ended = c.rules.Phase(&at.state) != game.InPlay; ended {
			fmt.Fprintln(&text, "scores:", c.rules.Scores(&at.state))
		}
	})
	path := filepath.Join("testdata", c.table.Name+".golden")
	if *update {
		if err := errors.Join(os.MkdirAll("testdata", 0o755), os.WriteFile(path, []byte(text.String()), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v; run the test with -gametest.update", err)
	}
	if diff := cmp.Diff(string(want), text.String()); diff != "" {
		t.Errorf("the transcript changed. If that is meant, raise the game's Revision and run with -gametest.update:\n%s", diff)
	}
}
