package dealer

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
)

// The rows are seedrandom 3.0.5's own results. The page's tests read them too.
func TestEveryRow(t *testing.T) {
	data, err := os.ReadFile("testdata/outliar-dealer.jsonl")
	if err != nil || len(data) == 0 {
		t.Fatal("no rows: ", err)
	}
	for line := range bytes.Lines(data) {
		var row struct {
			Phrase, Room string
			Players      int
			Games        [][2]int
		}
		if err := json.Unmarshal(line, &row); err != nil {
			t.Fatal(err)
		}
		dealer, err := New(row.Phrase, row.Players)
		if err != nil || dealer.Room != row.Room {
			t.Fatalf("%q for %d: got %+v, %v; want the room %s", row.Phrase, row.Players, dealer, err, row.Room)
		}
		for n, want := range row.Games {
			if got := dealer.Next(); got != (Game{want[0], want[1]}) {
				t.Fatalf("%q for %d, game %d: got %v, want %v", row.Phrase, row.Players, n+1, got, want)
			}
		}
	}
}
