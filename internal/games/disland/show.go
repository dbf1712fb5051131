package disland

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/game"
)

func (h *House) Show(v *View) any { return h.ShowAfter(v, &Board{Log: []Told{}}, nil) }

// ShowAfter returns a *Board, whose log goes on from the last one's.
func (h *House) ShowAfter(v *View, last, _ any) any {
	board := &Board{
		Game: v.Game, Games: h.Games, Turn: v.Turn, Turns: h.Turns, First: v.First, Step: v.Step, Ask: v.Ask,
		Actor: seatOrNull(v.subject()), Sealed: v.Sealed.String(), Goals: h.Goals, SwapBack: h.SwapBack, Party: h.Party,
		Alliances: []AllianceBoard{}, Log: v.showLog(last.(*Board).Log), Outcome: v.Outcome,
	}
	for cell := range h.Island.All() {
		shown := CellBoard{Q: hexes[cell].q, R: hexes[cell].r, State: "standing"}
		if !v.Standing.Has(cell) {
			shown.State = "sunk"
		} else if v.Sinks(cell) {
			shown.State = "marked"
		}
		board.Cells = append(board.Cells, shown)
	}
	for seat := range h.Seats {
		board.Players = append(board.Players, v.showPlayer(seat))
	}
	for _, a := range v.Alliances() {
		board.Alliances = append(board.Alliances, AllianceBoard{Leader: int(a.Leader), Partner: int(a.Partner)})
	}
	for i, weapon := range h.Weapons {
		if i == 0 || h.Weapons[i-1] != weapon {
			board.Weapons = append(board.Weapons, WeaponBoard{Weapon: weapon, Points: h.Points[weapon], Goalless: h.isGoalless(weapon)})
		}
		board.Weapons[len(board.Weapons)-1].Copies++
	}
	return board
}

// showLog adds the events that a log lacks.
func (v *View) showLog(log []Told) []Told {
	known := len(log)
	if known > v.log.length() {
		// Only an altered record deals again in the middle of a game.
		log, known = []Told{}, 0
	}
	for entry := v.log; entry.length() > known; entry = entry.earlier {
		log = append(log, told(entry.event()))
	}
	slices.Reverse(log[known:])
	return log
}

// subject is whom the open question is about, for this viewer.
func (v *View) subject() int {
	switch v.Ask {
	case NoAsk, AskCard, AskMutate, AskPart:
		return Nobody
	case AskPick:
		return v.PicksFor(v.Seat)
	default:
		return v.Actor
	}
}

func (v *View) showPlayer(seat int) PlayerBoard {
	player, part, known := &v.Players[seat], &v.Now.Parts[seat], &v.Known[seat]
	shown := PlayerBoard{
		Lives: player.Lives, Health: player.Health, Hand: []Card{}, Handed: []Card{},
		Settled: v.Now.Settled.Has(seat), Card: cmp.Or(part.Card, known.Laid), Picker: seatOrNull(int(part.Picker)),
		Commander: otherThan(seat, part.Top), HasLed: !v.CanJoin(seat),
		Weapon: known.Weapon, Mutation: known.Mutation, Used: player.Used, Effect: part.Effect,
		Double: otherThan(seat, part.Double), Shocked: part.Shocked, Boost: part.Boost, Padding: part.Padding, Damage: part.Damage,
	}
	if player.Health > 0 {
		shown.Cell = new(int(player.Cell))
	}
	for card, count := range player.Hand {
		shown.Hand = append(shown.Hand, slices.Repeat([]Card{Card(card)}, int(count))...)
	}
	if known.Handed[0] != NoCard {
		shown.Handed = []Card{known.Handed[0], known.Handed[1]}
	}
	if player.Used.Targets() && (part.Effect != NoMutation || v.Step == Mutating && v.Pending.Has(seat)) {
		shown.Aim = new(int(part.Aim))
	}
	if v.Whole.Has(seat) {
		shown.Progress = new(v.House.Reckon(player, known.Weapon, known.Dealt))
	}
	return shown
}

func seatOrNull(seat int) *int {
	if seat == Nobody {
		return nil
	}
	return &seat
}

func otherThan(seat int, other int8) *int {
	if int(other) == seat {
		return nil
	}
	return new(int(other))
}

func (*House) Tell(_ *State, e Event, _ game.Viewer) any {
	if e.Kind < TurnBegun {
		return nil
	}
	return told(e)
}

func told(e Event) Told {
	return Told{
		Kind: e.Kind, Seat: int(e.Seat), Other: int(e.Other), Seats: e.Seats.List(), Cell: int(e.Cell),
		Amount: e.Amount, Card: e.Card, Mutation: e.Mutation, Why: e.Why,
	}
}
