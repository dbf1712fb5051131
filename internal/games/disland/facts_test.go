package disland

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
)

// playerFacts are listed seat by seat, with "-" for nothing.
var playerFacts = map[string]func(PlayerBoard) any{
	"health":     func(p PlayerBoard) any { return p.Health },
	"lives":      func(p PlayerBoard) any { return p.Lives },
	"cells":      func(p PlayerBoard) any { return orNothing(p.Cell) },
	"commanders": func(p PlayerBoard) any { return orNothing(p.Commander) },
	"weapons":    func(p PlayerBoard) any { return p.Weapon },
	"mutations":  func(p PlayerBoard) any { return p.Mutation },
	"cards":      func(p PlayerBoard) any { return initials(p.Card) },
	"hands":      func(p PlayerBoard) any { return initials(p.Hand...) },
	"handed":     func(p PlayerBoard) any { return initials(p.Handed...) },
	"dealt":      func(p PlayerBoard) any { return p.Progress.Dealt },
	"progress":   func(p PlayerBoard) any { return p.Progress.Goal.Have },
	"goals":      func(p PlayerBoard) any { return map[bool]string{true: "met", false: "missed"}[p.Progress.Goal.Met] },
}

var outcomeFacts = map[string]func(Reckoning) any{
	"penalties": func(r Reckoning) any { return fmt.Sprintf("%d+%d", r.QuotaPenalty, r.GoalPenalty) },
	"left":      func(r Reckoning) any { return r.LivesLeft },
	"ranks":     func(r Reckoning) any { return r.Rank },
}

// fact spells one thing about the game. "weapons@1" is what seat 1 is shown, and "weapons@-1" what
// a spectator is.
func (r *rig) fact(name string) string {
	s, viewer := &r.State, game.Viewer{Seat: game.Spectator, Open: true}
	name, seat, narrowed := strings.Cut(name, "@")
	if narrowed {
		viewer = game.Viewer{Seat: r.number(seat)}
	}
	var view View
	r.house.View(s, viewer, &view)
	board := r.house.Show(&view).(*Board)
	switch {
	case playerFacts[name] != nil:
		return spell(board.Players, playerFacts[name])
	case outcomeFacts[name] != nil && board.Outcome != nil:
		return spell(board.Outcome.Players, outcomeFacts[name])
	}
	switch name {
	case "alliances":
		return spell(board.Alliances, func(a AllianceBoard) any { return fmt.Sprintf("%d>%d", a.Leader, a.Partner) })
	case "channels":
		return spell(r.house.Channels(s), func(c game.Seats) any { return c.List() })
	case "asked":
		return fmt.Sprint(askNames[s.Ask], " ", s.Asked.List())
	case "legal":
		return spell(r.house.Legal(s, s.Asked.First(), nil), func(a Action) any { return "(" + a.String() + ")" })
	case "default":
		return r.house.Default(s, s.Asked.First()).String()
	case "first":
		return fmt.Sprint(board.First)
	case "length":
		return fmt.Sprintf("%d cells %d turns", len(board.Cells), board.Turns)
	case "sunk":
		return spell(slices.Collect((r.house.Island &^ s.Standing).All()), func(c Cell) any { return c })
	case "scores":
		return fmt.Sprintf("%.2f", r.house.Scores(s))
	case "winners":
		if board.Outcome == nil {
			return "undecided"
		}
		return fmt.Sprint(board.Outcome.Winners)
	case "parted", "lapsed", "fizzled":
		// The reasons that the log gives.
		lines := slices.DeleteFunc(board.Log, func(line Told) bool { return kindNames[line.Kind] != name })
		return spell(lines, func(line Told) any { return whyNames[line.Why] })
	}
	return "no fact"
}

func spell[T any](items []T, word func(T) any) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = cmp.Or(fmt.Sprint(word(item)), "-")
	}
	return cmp.Or(strings.Join(words, " "), "none")
}

func orNothing(number *int) any {
	if number == nil {
		return ""
	}
	return *number
}

func initials(cards ...Card) (text string) {
	for _, card := range cards {
		text += [...]string{Negotiate: "N", Attack: "A", Move: "M"}[card]
	}
	return text
}
