package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// habitual plays as normal does, among the answers that best suit a habit. It measures whether one plan always pays.
type habitual policy

func (h habitual) Choose(view *disland.View, legal []disland.Action, budget game.Budget, rng *rand.Rand) disland.Action {
	return normal.Choose(view, h.suited(view, legal), budget, rng)
}

func (h habitual) ChooseAfter(view *disland.View, legal []disland.Action, talk *game.Talk, budget game.Budget, rng *rand.Rand) disland.Action {
	return normal.ChooseAfter(view, h.suited(view, legal), talk, budget, rng)
}

func (habitual) Speak(view *disland.View, legal []disland.Action, talk *game.Talk, budget game.Budget, rng *rand.Rand) (string, game.Seats) {
	return normal.Speak(view, legal, talk, budget, rng)
}

func (habitual) Explain(view *disland.View, talk *game.Talk) string {
	return normal.Explain(view, talk)
}

func (h habitual) suited(view *disland.View, legal []disland.Action) []disland.Action {
	p := ownPosition(view)
	most := h(&p, slices.MaxFunc(legal, func(a, b disland.Action) int { return h(&p, a) - h(&p, b) }))
	return those(legal, func(a disland.Action) bool { return h(&p, a) == most })
}

// flees plays Move whenever anyone could attack it, and goes where the fewest can. It fights in its other turns.
func flees(p *position, action disland.Action) int {
	switch cell := disland.Cell(action.Number); action.Verb {
	case disland.DoPlay, disland.DoHand:
		return when(p.Near(p.seat) != 0 && has(disland.Move)(action), 1)
	case disland.DoMove:
		return when(p.Actor == p.seat, when(p.Sinks(cell), folly)-p.nearCell(cell).Len())
	}
	return 0
}

// sits goes to the centre as soon as it can, and never leaves.
func sits(p *position, action disland.Action) int {
	switch cell := disland.Cell(action.Number); action.Verb {
	case disland.DoPlay, disland.DoHand:
		return when((p.me.Cell != disland.Centre) == has(disland.Move)(action), 1)
	case disland.DoMove:
		return when(p.Actor == p.seat, -disland.Distance(cell, disland.Centre))
	case disland.DoTeleport:
		return when(cell != disland.Centre, -1)
	}
	return 0
}
