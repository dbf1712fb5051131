package bot

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/parlor/parlor/internal/games/outliar"
)

// digest sums up every event of some games at each size of table.
func digest(t *testing.T, bot player) string {
	sum := sha256.New()
	for seats := outliar.MinSeats; seats <= outliar.MaxSeats; seats++ {
		table := newTable(t, seats, nil)
		table.OnEvent = func(event outliar.Event) {
			if err := json.NewEncoder(sum).Encode(event); err != nil {
				t.Fatal(err)
			}
		}
		for seed := range 100 {
			table.play(seed, table.all(bot))
		}
	}
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}

func TestGreedyIsFrozen(t *testing.T) {
	if got, want := digest(t, greedy{}), "c9c3b0eb517689e4"; got != want {
		t.Errorf("greedy plays games with the digest %s, want %s", got, want)
	}
}
