package toy

import "github.com/parlor/parlor/internal/game"

// View holds the cards that the viewer may see, and 0 for the others.
type View struct {
	Deal  int                `json:"deal"`
	Cards [game.MaxSeats]int `json:"cards"`
}
