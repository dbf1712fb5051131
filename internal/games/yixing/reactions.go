package yixing

import "github.com/parlor/parlor/game"

// isBig reports a win that impresses the table: a rare pattern, or three times a plain concealed hand.
func (h *House) isBig(win *Victory) bool {
	p := &win.Patterns
	return p.FullFlush > 0 || p.SevenPairs > 0 || p.AllHonours > 0 || win.Points >= 3*int(max(h.Values.Concealed, UsualValues.Concealed))
}

// React answers a kong and a hand's end.
func (*Rules) React(v *View, told any, seat int) game.Reaction {
	switch t := told.(*Told); t.Kind {
	case ToldKindKong:
		return reactionToKong(t, seat)
	case ToldKindWin:
		return v.House.reactionToWin(&v.Outcome.Win, seat)
	case ToldKindDrawnHand:
		return game.Tea
	default:
		return ""
	}
}

func reactionToKong(kong *Told, seat int) game.Reaction {
	switch {
	case seat == kong.Seat:
		return game.Joy
	case kong.From == nil:
		return game.Wow
	case seat == *kong.From:
		return game.Sweat
	}
	return ""
}

func (h *House) reactionToWin(win *Victory, seat int) game.Reaction {
	big, pays := h.isBig(win), win.By == BySelf || seat == win.From
	switch {
	case seat == win.Seat:
		return game.Joy
	case pays && big:
		return game.Tears
	case big:
		return game.Wow
	case seat == win.From:
		return game.Sweat
	}
	return game.Praise
}
