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

// save writes the last game, unless the folder has it. Its name says how the challenger did, and ends in a hash so that another run's games stay.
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
	hash := sha256.Sum256(data)
	pathFor := func(seat int) string {
		return filepath.Join(w.Save, fmt.Sprintf("%s-deal%04d-seat%d-%s-%x.json", r.Game, deal+1, seat+1, outcome(r.Scores, seat), hash[:4]))
	}
	// Among copies of itself, or in a round robin for two, another seat's challenger has played the very same game.
	for seat := range players {
		if _, err := os.Stat(pathFor(seat)); err == nil && seat != challenger {
			return nil
		}
	}
	return os.WriteFile(pathFor(challenger), append(data, '\n'), 0o644)
}

func outcome(scores []float64, seat int) string {
	switch {
	case scores[seat] > 0:
		return "won"
	case scores[seat] < slices.Max(scores):
		return "lost"
	}
	return "drawn"
}
