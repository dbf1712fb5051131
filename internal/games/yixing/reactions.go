package yixing

import "github.com/parlor/parlor/game"

// bigWin is the points from which a win impresses the table.
const bigWin = 12

// React answers a kong and a hand's end.
func (*Rules) React(v *View, told any, seat int) game.Reaction {
	switch t := told.(*Told); t.Kind {
	case ToldKindKong:
		return reactionToKong(t, seat)
	case ToldKindWin:
		return reactionToWin(&v.Outcome.Win, seat)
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

func reactionToWin(win *Victory, seat int) game.Reaction {
	big, pays := win.Points >= bigWin, win.By == BySelf || seat == win.From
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
