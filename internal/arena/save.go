package arena

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/program"
	"github.com/parlor/parlor/internal/record"
)

// save writes the last game. Its name says how the challenger did, and ends in a hash so that another run's games stay.
func (w *worker) save(deal, challenger int, seed game.Seed, entrants []engine.Entrant) error {
	players := make([]record.Player, len(entrants))
	for seat, entrant := range entrants {
		if players[seat] = (record.Player{Name: program.ShortName(entrant.Bot), Bot: entrant.Bot}); entrant.Outside != nil {
			players[seat].Bot = record.Program
		}
	}
	r, err := record.Transcribe(w.Game, w.Options, players, seed, w.contest.Transcript())
	if err != nil {
		return err
	}
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	outcome, hash := "drawn", sha256.Sum256(data)
	if own := r.Scores[challenger]; own > 0 {
		outcome = "won"
	} else if own < slices.Max(r.Scores) {
		outcome = "lost"
	}
	name := fmt.Sprintf("%s-deal%04d-seat%d-%s-%x.json", r.Game, deal+1, challenger+1, outcome, hash[:4])
	return os.WriteFile(filepath.Join(w.Save, name), append(data, '\n'), 0o644)
}
