package bot

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/parlor/parlor/internal/game"
)

// Every figure that was measured against Greedy depends on these digests of its play.
func TestGreedyIsFrozen(t *testing.T) {
	for preset, want := range map[string]string{"standard": "1d647692d45044d2", "rulebook": "2969014a6ef12aad"} {
		digest, play := sha256.New(), selfPlay(t, game.Options{game.Preset: preset}, Greedy{})
		for n := range 1000 {
			state := play(n)
			for _, discard := range state.Discards() {
				fmt.Fprint(digest, discard.Seat, discard.Tile, discard.Claimed)
			}
			fmt.Fprintln(digest, state.TilesLeft, state.Scores)
		}
		if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != want {
			t.Errorf("%s: the digest is %s, want %s", preset, got, want)
		}
	}
}
