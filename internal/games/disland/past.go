package disland

import "github.com/parlor/parlor/game"

// Past is what each player chose in each turn, as far as promises go by it.
type Past struct {
	// Turns is by number, up to the one after the present.
	Turns [][MaxSeats]Deeds
	// over is the last turn whose attacks have all been made.
	over int
}

// Deeds is one player's own choices in a turn. What a leader chose for it is not among them.
type Deeds struct {
	// Allies is as the turn began, and Joined the allies that it gained.
	Allies, Joined game.Seats
	// Shown is its card before any mutation. If Picked, a partner picked it from Handed, which is zero where unknown.
	Shown  Card
	Picked bool
	Handed [2]Card
	// Offered, Refused and Attacked are whom it named, and Reach whom it could have attacked instead.
	Offered, Refused, Attacked, Reach game.Seats
	// Provoked is who had attacked it by the time of its own attack, and Drowned whom it ordered onto the marked cell.
	Provoked, Drowned game.Seats
}

// pair is two cards that a leader handed over, and those before them. It is never changed.
type pair struct {
	turn, leader int
	cards        [2]Card
	earlier      *pair
}

// notePair lets a leader and its picker remember the two cards, once one is picked.
func (s *State) notePair(leader int) {
	picker := int(s.Now.Parts[leader].Picker)
	if picker == Nobody || s.quiet {
		return
	}
	for _, seat := range [...]int{leader, picker} {
		s.secrets[seat].pairs = &pair{s.Turn, leader, s.secrets[leader].Handed, s.secrets[seat].pairs}
	}
}

// Past is as the viewer knows it.
func (v *View) Past() *Past {
	past := v.past()
	past.learn(v.pairs)
	return past
}

func (p *Past) learn(pairs *pair) {
	for ; pairs != nil; pairs = pairs.earlier {
		p.Turns[pairs.turn][pairs.leader].Handed = pairs.cards
	}
}

func (p *Public) past() *Past {
	past, turn := &Past{Turns: make([][MaxSeats]Deeds, p.Turn+2), over: p.Turn - 1}, p.Turn
	if p.Stage() == AfterAttacks {
		past.over = p.Turn
	}
	var allies [MaxSeats]game.Seats
	for seat := range allies {
		allies[seat] = p.Allies(seat)
	}
	// The log runs backward, so each change of allies is undone.
	for entry := p.log; entry != nil; entry = entry.earlier {
		e, deeds := new(entry.event()), &past.Turns[turn]
		seat, other := int(e.Seat), int(e.Other)
		switch e.Kind {
		case TurnBegun:
			for seat := range deeds {
				deeds[seat].Allies = allies[seat]
			}
			turn--
		case Shown:
			deeds[seat].Shown, deeds[seat].Picked = e.Card, entry.picked
		case Allied:
			allies[seat], allies[other] = allies[seat].Without(other), allies[other].Without(seat)
			deeds[seat].Joined, deeds[other].Joined = deeds[seat].Joined.With(other), deeds[other].Joined.With(seat)
		case Parted:
			allies[seat], allies[other] = allies[seat].With(other), allies[other].With(seat)
		case Lapsed:
			if e.Why == Refused {
				deeds[other].Refused = deeds[other].Refused.With(seat)
			}
		case Offered:
			if int(entry.top) == seat {
				deeds[seat].Offered = game.SeatsOf(entry.named())
			}
		case Attacked:
			deeds[seat].Attacked, deeds[seat].Reach = game.SeatsOf(entry.named()), game.Seats(entry.reach)
			if target := &deeds[entry.named()]; target.Attacked != 0 {
				target.Provoked = target.Provoked.With(seat)
			}
		case Moved:
			if top := int(entry.top); top != seat && entry.marked {
				deeds[top].Drowned = deeds[top].Drowned.With(seat)
			}
		}
	}
	return past
}

// named is whom an offer or an attack was meant for, before Polymorphism turned it.
func (l *logged) named() int {
	if before := l.earlier.event(); before.Kind == Redirected {
		return int(before.Seat)
	}
	return int(l.other)
}
