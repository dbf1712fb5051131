package yixing

import (
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/mahjong"
)

// The codes of refusals that have a finer reason than game.IllegalAction.
const (
	CodeNotHeld         = "not_held"
	CodeBannedAfterChow = "banned_after_chow"
	CodeNotComplete     = "not_complete"
	CodeUnderMinimum    = "under_minimum"
	CodePassedAlready   = "passed_already"
)

// refusal says why an action is not legal, from what the seat itself knows.
func (r *Rules) refusal(s *State, seat int, action Action) error {
	if !r.Waiting(s).Has(seat) {
		return illegal("seat %d has nothing to answer now", seat+1)
	}
	var err error
	switch {
	case action.Tile >= mahjong.Kinds:
	case s.Step == Playing:
		err = r.turnRefusal(s, action)
	case s.Step == Claiming || s.Step == Robbing:
		err = r.claimRefusal(s, seat, action)
	}
	if err != nil {
		return err
	}
	return illegal("you cannot %s now; you may %s", action, strings.Join(Spell(r.Legal(s, seat, nil)), ", "))
}

func illegal(format string, args ...any) error {
	return game.Refuse(game.IllegalAction, format, args...)
}

func (r *Rules) turnRefusal(s *State, action Action) error {
	hand, verb, tile := &s.hands[s.Turn], action.Verb, action.Tile
	switch {
	case verb == DoWin && !s.Places[s.Turn].HasDrawn, verb == DoKong && s.JustClaimed:
		return illegal("after a chow or a pung you must discard")
	case verb == DoWin:
		win := s.selfDrawnWin()
		return winRefusal(&win, r.House.Judge(&win))
	case verb == DoKong && s.TilesLeft == 0:
		return illegal("no kong is allowed when the wall is empty")
	case verb == DoKong:
		return game.Refuse(CodeNotHeld, "a kong needs all four %s in your hand, or one and your pung of them", tile)
	case verb != DoDiscard:
		return nil
	case hand.Tiles[tile] == 0:
		return game.Refuse(CodeNotHeld, "you hold no %s", tile)
	case s.JustClaimed:
		return game.Refuse(CodeBannedAfterChow, "you cannot discard %s straight after that chow", tile)
	default:
		return illegal("after drawing the last tile you must win or discard it (%s)", hand.Drawn)
	}
}

func (r *Rules) claimRefusal(s *State, seat int, action Action) error {
	hand, verb, tile := &s.hands[seat].Tiles, action.Verb, s.Last.Tile
	chow := verb == DoChow
	switch {
	case verb == DoWin:
		win := s.claimedWin(seat)
		return winRefusal(&win, r.judgeClaim(s, seat, &win))
	case verb > DoWin || verb == DoPass || chow && !startsRun(action.Tile):
		return nil
	case chow && !r.House.Chow:
		return illegal("this table plays without chows")
	case s.Step == Robbing:
		return illegal("an added kong can be claimed only to win")
	case s.TilesLeft == 0:
		return illegal("the last discard can be claimed only to win")
	case tile < action.Tile || tile > action.Tile+2 || !chow && tile != action.Tile:
		return illegal("the tile on offer is %s", tile)
	case chow && seat != after(s.Turn, 1):
		return illegal("only the seat after the discarder may chow")
	case chow && CanChow(hand, action.Tile, tile):
		return game.Refuse(CodeBannedAfterChow, "that chow would leave you no tile that you may discard")
	case verb == DoPung && hand[tile] >= 2:
		return game.Refuse(CodePassedAlready, "you have passed a pung of %s since your last draw", tile)
	default:
		return game.Refuse(CodeNotHeld, "you do not hold the other tiles for %s", action)
	}
}

func winRefusal(win *Win, j Judgement) error {
	switch j.Verdict {
	case UnderMinimum:
		return game.Refuse(CodeUnderMinimum, "this win needs %d flowers, and the hand has %d", j.Needs, j.Has)
	case Passed:
		return game.Refuse(CodePassedAlready, "you have passed a win on %s since your last draw", win.Tile)
	default:
		return game.Refuse(CodeNotComplete, "%s does not complete your hand", win.Tile)
	}
}
