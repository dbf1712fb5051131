package yixing

import (
	"fmt"
	"sync"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/mahjong"
)

// richestWins has, for each mix of patterns, East's hand with the most flowers for pungs, won in every way.
var richestWins = sync.OnceValue(func() (wins []Win) {
	for _, text := range []string{
		"111555666777z22z", "111555666777z11m", "11133355577799m",
		"11223344556677z", "112233445566z11m", "11223344668899m", "147m147p147s12345z",
	} {
		tiles, err := mahjong.Parse(text)
		if err != nil {
			panic(err)
		}
		wins = append(wins, waysToWin(tiles)...)
	}
	return wins
})

// checkWinnable refuses minimums that even the richest hands fall short of. It counts on no kong and no flower
// tile: rules that need those on top of such a hand would draw every hand of an evening.
func (h *House) checkWinnable() error {
	nearest := Judgement{Needs: maxFlowersOption + 2}
	wins := richestWins()
	for i := range wins {
		switch j := h.Judge(&wins[i]); {
		case j.Verdict == Wins:
			return nil
		case j.Verdict == UnderMinimum && j.Needs-j.Has < nearest.Needs-nearest.Has:
			nearest = j
		}
	}
	return &game.Refusal{
		Code: game.BadOption, Details: map[string]string{"why": "unwinnable"},
		Message: fmt.Sprintf("no hand could win: the richest counts %d flowers before kongs and flower tiles, and needs %d; "+
			"raise a pattern's flowers or lower a minimum", nearest.Has, nearest.Needs),
	}
}

// waysToWin lists a hand concealed and with its pungs declared, each won on its last tile, self-drawn and on a discard.
func waysToWin(tiles []mahjong.Tile) (wins []Win) {
	concealed := Win{Hand: holdingOf(tiles).Tiles, Tile: tiles[len(tiles)-1]}
	declared := concealed
	for t := range KindsIn(&concealed.Hand).All() {
		if concealed.Hand[t] == 3 {
			declared.Hand[t], declared.Sets = 0, append(declared.Sets, Set{Kind: Pung, Tile: t})
		}
	}
	for _, by := range []By{BySelf, ByDiscard} {
		concealed.By, declared.By = by, by
		wins = append(wins, concealed, declared)
	}
	return wins
}
