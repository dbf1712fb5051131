package yixing

import "github.com/parlor/parlor/game"

const (
	maxCountedFlowers = 199
	maxSheetStreak    = 9999
)

// sheetHand is one hand of an evening. It carries all that earlier hands bear on it, so a question
// is as small in the last hand as in the first.
type sheetHand struct {
	Options game.Options `json:"options"`
	Dealer  int          `json:"dealer"`
	Streak  int          `json:"streak"`
	// Winner is nil for a drawn hand, and From for a self-drawn one.
	Winner *int `json:"winner"`
	From   *int `json:"from"`
	// Win says how. Its rules, winds and streak come from the fields above.
	Win Case `json:"win"`
	// Counted is the hand's flowers, as the players counted them. It and LoneTile stand in for tiles.
	Counted  *Count `json:"counted"`
	LoneTile bool   `json:"lone_tile"`
}

// settle is the score sheet's arithmetic.
func settle(question []byte) (any, error) {
	var hand sheetHand
	if err := ReadObject(string(question), &hand); err != nil {
		return nil, err
	}
	if err := hand.check(); err != nil {
		return nil, err
	}
	var state State
	state.Dealer, state.Streak = hand.Dealer, hand.Streak
	answer := &Settlement{Payments: []int{}, Dealer: hand.Dealer, Streak: hand.Streak}
	if hand.Winner != nil {
		claim, err := hand.judge(&state.Standing)
		if err != nil {
			return nil, err
		}
		if answer.Calculation = claim; len(claim.Payments) == 0 {
			return answer, nil
		}
		state.Outcome.Win = Victory{Seat: *hand.Winner, Score: Score{Points: claim.Bill.Points}}
		for seat := range Seats {
			state.Outcome.Payments[seat] = claim.Payments[state.Wind(seat)]
		}
	}
	// The game itself says who deals next.
	new(Rules).end(&state, &state.Outcome, nil)
	state.Step = Ended
	next := state.nextStanding()
	answer.Payments, answer.Dealer, answer.Streak = state.Outcome.Payments[:], next.Dealer, next.Streak
	return answer, nil
}

func (h *sheetHand) check() error {
	for _, seat := range []*int{&h.Dealer, h.Winner, h.From} {
		if seat != nil && (*seat < 0 || *seat >= Seats) {
			return game.Refuse(CodeBadCase, "dealer, winner and from are seats from 0 to %d, not %d", Seats-1, *seat)
		}
	}
	w := &h.Win
	switch {
	case h.Streak < 0 || h.Streak > maxSheetStreak:
		return game.Refuse(CodeBadCase, "streak must be from 0 to %d, not %d", maxSheetStreak, h.Streak)
	case w.Rules+w.Seat+w.From != "" || w.Streak != 0 || w.Options != nil || w.SevenPairs != nil:
		return game.Refuse(CodeBadCase, "win takes no rules, seats or streak: give options, winner, from and streak beside it")
	case h.Winner == nil && (h.From != nil || h.Counted != nil || w.Hand+w.By != ""):
		return game.Refuse(CodeBadCase, "a win needs its winner")
	case h.From == nil && w.By != "" && string(word(w.By)) != BySelf.String():
		return game.Refuse(CodeBadCase, "a win that is not self-drawn needs from")
	case h.Counted == nil && h.LoneTile:
		return game.Refuse(CodeBadCase, "lone_tile goes with counted: tiles show it by themselves")
	case h.Counted != nil && (w.Hand != "" || len(w.Melds) > 0 || w.Flowers != 0):
		return game.Refuse(CodeBadCase, "give either counted or the tiles, not both")
	case h.Counted != nil && (*h.Counted < 0 || *h.Counted > maxCountedFlowers):
		return game.Refuse(CodeBadCase, "counted must be from 0 to %d, not %d", maxCountedFlowers, *h.Counted)
	}
	_, err := NewHouse(h.Options)
	return err
}

func (h *sheetHand) judge(standing *Standing) (*Calculation, error) {
	c := h.Win
	c.Options, c.Streak, c.Seat = h.Options, Count(h.Streak), standing.Wind(*h.Winner).String()
	if h.From != nil {
		c.From = standing.Wind(*h.From).String()
	}
	if h.Counted == nil {
		return c.calculate((*Calculation).fromTiles)
	}
	return c.calculate(h.fromCount)
}

func (h *sheetHand) fromCount(a *Calculation, given *Case, house *House) error {
	c, err := given.WithDefaults(nil)
	if err != nil {
		return err
	}
	var win Win
	// No tiles are given, but these two prove that a set was declared.
	if c.AfterKong || h.LoneTile && !house.LoneOneWait {
		win.Sets = []Set{{Kind: Kong}}
	}
	if err := c.readCircumstances(&win); err != nil {
		return err
	}
	judgement := house.price(&win, Score{Flowers: int(*h.Counted)}, h.LoneTile)
	a.take(new(judgement.report(win, 0)))
	return nil
}
