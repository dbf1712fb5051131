package table

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
)

// arrange lets the host change the room in its lobby. No seat changes hands during a match, so
// nobody can come to see a hand that is not their own.
func (t *Table) arrange(key Key, change func(*room) error) error {
	if err := t.requireHost(key); err != nil {
		return err
	}
	if t.room.Phase == inMatch {
		return game.Refuse(InPlay, "seats and rules cannot change during a match; end it first")
	}
	r := t.room.edit()
	r.Phase = inLobby
	for i, s := range r.Seats {
		if r.Seats[i].StandIn = false; s.Left && s.Key != key {
			r.vacate(i, left, "")
		}
		r.Seats[i].Left = false
	}
	if err := change(r); err != nil {
		return err
	}
	t.passHosting(r)
	t.rewrite(r)
	t.autostart()
	return nil
}

// Configure is the host's change of game, size, house rules, pace or timer.
func (t *Table) Configure(key Key, settings Settings) error {
	return t.arrange(key, func(r *room) error {
		g, err := t.env.Games.Find(cmp.Or(settings.Game, r.Game))
		if err != nil {
			return err
		}
		info, err := g.Describe(settings.Seats)
		if err != nil {
			return err
		}
		switch {
		case settings.Options != nil || g.Name() != r.Game:
			r.Options = settings.Options
		case settings.Seats != 0:
			r.Options = chosenOptions(g, r)
		}
		if err := r.resize(cmp.Or(settings.Seats, min(max(len(r.Seats), info.MinSeats), info.MaxSeats))); err != nil {
			return err
		}
		for i, s := range r.Seats {
			if s.Bot != "" {
				r.Seats[i].Bot = botLike(g, s.Bot)
			}
		}
		switched := g.Name() != r.Game
		if r.Game = g.Name(); switched && settings.Options == nil {
			r.Options = t.usualRules(r)
		}
		r.Pace = cmp.Or(settings.Pace, r.Pace)
		r.Coach = cmp.Or(settings.Coach, r.Coach)
		if settings.Talk != nil {
			r.MuteBots = !*settings.Talk
		}
		if settings.Timer != nil {
			r.Timer = *settings.Timer
		}
		_, err = r.settle(t.env.Games)
		return err
	})
}

// chosenOptions leaves out the options that are at their defaults, which may depend on the
// number of seats.
func chosenOptions(g engine.Game, r *room) game.Options {
	chosen := game.Options{}
	if preset, ok := r.Options[game.Preset]; ok {
		chosen[game.Preset] = preset
	}
	_, defaults, err := g.NewMatch(len(r.Seats), chosen)
	must(err)
	for name, value := range r.Options {
		// A stored number is a float64, and a default an int.
		if fmt.Sprint(value) != fmt.Sprint(defaults[name]) {
			chosen[name] = value
		}
	}
	return chosen
}

// resize adds empty seats, or takes away empty ones and then bots, from the end.
func (r *room) resize(size int) error {
	for _, spare := range []func(seat) bool{seat.isEmpty, seat.isHostsBot} {
		for i := len(r.Seats) - 1; i >= 0 && len(r.Seats) > size; i-- {
			if spare(r.Seats[i]) {
				r.Seats = slices.Delete(r.Seats, i, i+1)
			}
		}
	}
	if len(r.Seats) > size {
		return game.Refuse(game.BadSeats, "%d people do not fit in %d seats; remove someone first", len(r.Seats), size)
	}
	r.Seats = append(r.Seats, make([]seat, size-len(r.Seats))...)
	return nil
}

// Seat is the host's swap of two seats, or its filling or emptying of one.
func (t *Table) Seat(key Key, seating Seating) error {
	return t.arrange(key, func(r *room) (err error) {
		at := seating.Seat
		if err := r.checkSeat(at); err != nil {
			return err
		}
		switch other := seating.SwapWith; {
		case (other == nil) == (seating.Occupant == ""):
			return game.Refuse(BadSeat, `give either "occupant" or "swap_with"`)
		case seating.IfEmpty && !r.Seats[at].isEmpty():
		case other == nil:
			before := r.Seats[at]
			if before.Key != Nobody {
				t.remove(r, at, r.seatOf(key))
			}
			// A bot that only changes its level keeps its name on the page, and so its points.
			if r.Seats[at], err = newSeat(t.game(), seating.Occupant); before.isHostsBot() && r.Seats[at].Bot != "" {
				r.Seats[at].Tally = before.Tally
			}
		default:
			if err = r.checkSeat(*other); err == nil {
				r.Seats[at], r.Seats[*other] = r.Seats[*other], r.Seats[at]
			}
		}
		return err
	})
}
