package yixing

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/mahjong"
)

func (p *Problem) Error() string { return p.Message }

func impossible(cause Cause, text, format string, args ...any) error {
	return &Problem{cause, text, fmt.Sprintf(format, args...)}
}

// calculate is the calculator for a real table. Its question is a Case.
func calculate(question []byte) (any, error) {
	c, err := Case{}.With(string(question))
	if err != nil {
		return nil, err
	}
	return c.calculate((*Calculation).fromTiles)
}

// calculate answers what a player could get wrong with a Problem, and refuses a malformed case.
func (c *Case) calculate(fill func(*Calculation, *Case, *House) error) (*Calculation, error) {
	house, err := c.House()
	if err != nil {
		return nil, err
	}
	a := &Calculation{Tiles: []string{}, Sets: []ShownSet{}, Payments: []int{}, Discards: []RankedDiscard{}}
	if err = c.checkCounts(); err == nil {
		err = fill(a, c, &house)
	}
	if unread, ok := errors.AsType[*mahjong.ParseError](err); ok {
		a.Problem = &Problem{Cause(unread.Cause), unread.Text, err.Error()}
	} else if err != nil && !errors.As(err, &a.Problem) {
		return nil, game.Refuse(CodeBadCase, "%v", err)
	}
	return a, nil
}

func (a *Calculation) fromTiles(given *Case, house *House) error {
	unpacked, tiles, unreadHand := given.Unpacked()
	sets, unreadSets := unpacked.readSets()
	held := holdingOf(tiles)
	a.Tiles, a.Full = Spell(withoutFlowers(tiles)), fullSize(sets)
	a.FlowerTiles = cmp.Or(held.Flowers.Len(), int(unpacked.Flowers))
	for _, set := range sets {
		a.Sets = append(a.Sets, ShownSet{Kind: set.Kind.String(), Tiles: Spell(set.Tiles()), Claimed: nobody, From: nobody})
	}
	c, unreadSeat := unpacked.WithDefaults(tiles)
	win := Win{Hand: held.Tiles, Sets: sets, FlowerTiles: a.FlowerTiles}
	if err := cmp.Or(unreadHand, unreadSets, unreadSeat, checkCopies(&win), house.checkChows(sets), c.checkListed(held.Flowers)); err != nil {
		return err
	}
	var err error
	if win.Wind, err = ParseWind("seat", c.Seat); err != nil {
		return err
	}
	unseen := ownedTiles(&win.Hand, sets)
	for t, owned := range unseen {
		unseen[t] = copies - owned
	}
	prospect := func(hand mahjong.Hand) Prospect {
		return house.Prospect(hand, sets, win.Wind, win.FlowerTiles, &unseen, 0)
	}
	if win.Hand.Size() == a.Full-1 {
		a.Verdict, a.Prospect = "unfinished", new(prospect(win.Hand))
		return nil
	}
	report, err := c.score(house)
	if err != nil {
		return err
	}
	if a.take(&report); !report.Wins {
		a.Discards = rankDiscards(win.Hand, prospect)
	}
	return nil
}

func (a *Calculation) take(report *Report) {
	a.Verdict, a.Bill = cmp.Or(report.Reason, Wins.String()), report.Bill
	a.Payments = append(a.Payments, report.Payments...)
	if report.Threshold != nil {
		a.Needs, a.Has = report.Needs, report.Has
	}
}

// rankDiscards prefers the lowest shanten, then waits that can win, then more improving tiles.
func rankDiscards(hand mahjong.Hand, prospect func(mahjong.Hand) Prospect) (ranked []RankedDiscard) {
	for t := range KindsIn(&hand).All() {
		left := hand
		left[t]--
		ranked = append(ranked, RankedDiscard{t.String(), prospect(left)})
	}
	slices.SortStableFunc(ranked, func(x, y RankedDiscard) int {
		p, q := &x.Prospect, &y.Prospect
		return cmp.Or(cmp.Compare(p.Shanten, q.Shanten), cmp.Compare(q.chances(), p.chances()), cmp.Compare(q.Unseen, p.Unseen))
	})
	return ranked
}

// chances weighs each unseen copy of a wait by the seats that it may come from.
func (p *Prospect) chances() (sum int) {
	for _, wait := range p.Waits {
		switch wait.Wins {
		case "discard":
			sum += Seats * wait.Unseen
		case "self_drawn":
			sum += wait.Unseen
		}
	}
	return sum
}
