package bot

import (
	"math/rand/v2"

	"github.com/parlor/parlor/internal/games/outliar"
)

// best is the action of the highest worth, with equal chances in a tie.
func best(legal []outliar.Action, rng *rand.Rand, worth func(outliar.Action) float64) outliar.Action {
	chosen, most, ties := legal[0], worth(legal[0]), 1
	for _, action := range legal[1:] {
		switch value := worth(action); {
		case value > most:
			chosen, most, ties = action, value, 1
		case value == most:
			if ties++; rng.IntN(ties) == 0 {
				chosen = action
			}
		}
	}
	return chosen
}

// present is the round being played.
func present(v *outliar.View) *outliar.Round { return &v.Rounds()[len(v.Rounds())-1] }
