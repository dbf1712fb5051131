package bot

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/outliar"
)

// pick is the seat of the most appeal, with a whim added. There must be one.
func (s *speech) pick(seats game.Seats, appeal func(seat int) float64) int {
	return slices.MaxFunc(seats.List(), func(a, b int) int {
		return cmp.Compare(appeal(a)+s.whims[toPick+whim(a)], appeal(b)+s.whims[toPick+whim(b)])
	})
}

// isCandid reports that the bot will give its suspect away. If it never did, its silence would.
func (s *speech) isCandid() bool {
	return s.feels(toBeCandid, either(1/float64(s.seats-1), s.candour))
}

// mayAccuse keeps the bot to one story.
func (s *speech) mayAccuse(seat int) bool {
	return s.accounts[s.me].suspects == 0 && !s.accounts[s.me].trusts.Has(seat)
}

// scapegoat is the seat that the bot wants thought its suspect. The best is the outliar's own, since that puts it at
// ease, and the most believable is one that has given cause.
func (s *speech) scapegoat() int {
	mine := &s.accounts[s.me]
	innocents := s.others.Without(s.suspect) &^ mine.trusts
	switch {
	case mine.suspects != 0:
		return mine.suspects.First()
	case innocents == 0 || s.isCandid() || mine.cast.Has(outliar.Colour(s.suspect)):
		return s.suspect
	}
	return s.pick(innocents, func(seat int) float64 {
		a := &s.accounts[seat]
		cause := oneIf(a.suspects.Has(s.me)) + oneIf(a.lies > 0) + oneIf(a.touched.Has(s.me)) + oneIf(s.accusers(seat) != 0)
		return times(3, s.decoyChance(outliar.Colour(seat))) + cause/3
	})
}

func (s *speech) accusation() outliar.Remark {
	seat := s.scapegoat()
	return when(s.mayAccuse(seat), about(outliar.Suspect, seat))
}

// voucher speaks up for a seat: for one that is accused, or has been kind or true, or else for the suspect, to lull it.
func (s *speech) voucher() outliar.Remark {
	mine := &s.accounts[s.me]
	friends := s.others &^ mine.suspects &^ s.accusers(s.me)
	for seat := range friends.All() {
		if a := &s.accounts[seat]; a.lies > 0 || a.chargedBy.Has(s.me) || mine.cast.Has(outliar.Colour(seat)) {
			friends = friends.Without(seat)
		}
	}
	innocents := friends.Without(s.suspect)
	switch {
	case mine.trusts != 0 || innocents == 0:
		return outliar.Remark{}
	case friends.Has(s.suspect) && s.feels(toInvent, s.invents/2):
		return about(outliar.Trust, s.suspect)
	}
	return about(outliar.Trust, s.pick(innocents, func(seat int) float64 {
		a := &s.accounts[seat]
		return oneIf(s.accusers(seat) != 0) + oneIf(a.trusts.Has(s.me)) + oneIf(a.kept > 0)
	}))
}

// report tells of the hand that the bot last looked at: of a card that fits its story, or that is a vote in any.
func (s *speech) report() outliar.Remark {
	rounds := s.view.Rounds()
	move := present(s.view).Moves[s.me]
	if move.Seen == 0 && len(rounds) > 1 {
		move = rounds[len(rounds)-2].Moves[s.me]
	}
	holder, telling := int(move.At), outliar.Colour(s.scapegoat())
	if move.Seen == 0 || slices.ContainsFunc(s.lines, func(said line) bool {
		return said.by == s.me && said.Word == outliar.Saw && said.Seat == holder
	}) {
		return outliar.Remark{}
	}
	for _, card := range []outliar.Card{outliar.Wild, telling, outliar.Colour(s.me)} {
		claim := outliar.Remark{Word: outliar.Saw, Seat: holder, Card: card}
		seen := move.Seen.Has(card) || card == telling && s.feels(toInvent, s.invents)
		if seen && card != outliar.Colour(holder) && !s.saidSince(0, claim) {
			return claim
		}
	}
	return outliar.Remark{}
}

// question draws out a seat that has been quiet, and that nobody has asked yet.
func (s *speech) question() outliar.Remark {
	quiet := s.others
	for _, said := range s.lines {
		if said.Word == outliar.Ask {
			quiet = quiet.Without(said.Seat)
		}
		if said.moment >= s.lately() {
			quiet = quiet.Without(said.by)
		}
	}
	if quiet == 0 {
		return outliar.Remark{}
	}
	return about(outliar.Ask, s.pick(quiet, func(seat int) float64 { return oneIf(!s.accounts[seat].spoke) + s.need(seat) }))
}
