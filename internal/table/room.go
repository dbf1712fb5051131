package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
)

// The shortest and longest turn timers, in seconds.
const (
	MinTimer = 1
	MaxTimer = 3600
)

// phase is where a room stands. It is stored under the name "stage".
type phase string

const (
	inLobby   phase = "lobby"
	inMatch   phase = "match"
	finished  phase = "finished"
	abandoned phase = "abandoned"
)

// room is all of a table but its chat and the game on it. The journal stores it whole at each change.
type room struct {
	Code string `json:"code"`
	Game string `json:"game"`
	// Options is shared with other tables, so it is replaced, never changed in place.
	Options   game.Options `json:"options"`
	Pace      Pace         `json:"pace"`
	Timer     int          `json:"timer,omitempty"`
	Coach     *bool        `json:"coach,omitempty"`
	MuteBots  bool         `json:"mute_bots,omitempty"`
	Autostart bool         `json:"autostart,omitempty"`
	Seats     []seat       `json:"seats"`
	Phase     phase        `json:"stage"`
	Match     int          `json:"match"`
	// Rules is the game's revision when the match began.
	Rules int `json:"rules,omitempty"`
	// These lists are replaced, never changed in place. Asks holds the receipts of Asking apart from the
	// seats' own, so that a spectator cannot push those out.
	Asks       []receipt    `json:"asks,omitempty"`
	Asking     []string     `json:"asking,omitempty"`
	Departures []departure  `json:"departures,omitempty"`
	Played     []Played     `json:"played,omitempty"`
	SittingOut []sittingOut `json:"sitting_out,omitempty"`
	Barred     []barred     `json:"barred,omitempty"`
	Locked     bool         `json:"locked,omitempty"`
	// These are for a circle's table. Passes and Known are replaced too.
	Circle     string           `json:"circle,omitempty"`
	CircleName string           `json:"circle_name,omitempty"`
	Passes     []pass           `json:"passes,omitempty"`
	Known      map[string]known `json:"known,omitempty"`
}

// seat holds a bot, a person (who has a Key), or nobody. A bot that joined has a Key too.
type seat struct {
	// Program marks a bot that answers as a person does.
	Program bool   `json:"program,omitempty"`
	Bot     string `json:"bot,omitempty"`
	Name    string `json:"name,omitempty"`
	Face    string `json:"face,omitempty"`
	Key     Key    `json:"key,omitempty"`
	Host    bool   `json:"host,omitempty"`
	StandIn bool   `json:"stand_in,omitempty"`
	Left    bool   `json:"left,omitempty"`
	Ticket  ticket `json:"ticket,omitzero"`
	// Totals holds the running score in each game. It is replaced, never changed in place.
	Totals map[string]float64 `json:"totals,omitempty"`
	Tally  tally              `json:"tally,omitzero"`
	// Prompts is the id of the seat's latest prompt. It counts this seat's alone, because a
	// shared counter would show when others were asked.
	Prompts int `json:"prompts,omitempty"`
}

func (s seat) isEmpty() bool { return s.Bot == "" && s.Key == Nobody }

func (s seat) isPerson() bool { return s.Key != Nobody && s.shownBot() == "" }

// isHostsBot reports whether the seat holds a bot that was put there, and did not join.
func (s seat) isHostsBot() bool { return s.Bot != "" && s.Key == Nobody }

func (s seat) shownBot() string {
	if s.Program {
		return record.Program
	}
	return s.Bot
}

func newRoom(games engine.Catalog, setup Setup) (room, error) {
	r := room{
		Game: setup.Game, Options: setup.Options, Pace: cmp.Or(setup.Pace, PaceHuman), Timer: setup.Timer, Coach: setup.Coach,
		Autostart: setup.Autostart == nil || *setup.Autostart, MuteBots: setup.Talk != nil && !*setup.Talk,
		Seats: make([]seat, len(setup.Seats)), Phase: inLobby, Circle: setup.Circle,
	}
	g, err := r.settle(games)
	for i := 0; err == nil && i < len(r.Seats); i++ {
		r.Seats[i], err = newSeat(g, setup.Seats[i])
	}
	return r, err
}

// settle checks the game, its options, the pace and the timer, and fills in the options' defaults.
func (r *room) settle(games engine.Catalog) (engine.Game, error) {
	g, err := games.Find(r.Game)
	if err != nil {
		return nil, err
	}
	if _, ok := pacePercent[r.Pace]; !ok {
		return nil, game.Refuse(BadSetup, "pace must be human, fast or instant, not %.40q", r.Pace)
	}
	if r.Timer != 0 && (r.Timer < MinTimer || r.Timer > MaxTimer) {
		return nil, game.Refuse(BadSetup, "timer must be 0 (none) or %d to %d seconds, not %d", MinTimer, MaxTimer, r.Timer)
	}
	_, r.Options, err = g.NewMatch(len(r.Seats), r.Options)
	return g, err
}

func newSeat(g engine.Game, occupant string) (seat, error) {
	if occupant == Human {
		return seat{}, nil
	}
	if err := g.CheckBot(occupant); err != nil {
		return seat{}, game.Refuse(engine.UnknownBot, "a seat is %q or a bot: %v", Human, err)
	}
	return seat{Bot: occupant}, nil
}

// botLike is a game's nearest bot to the named one.
func botLike(g engine.Game, name string) string {
	level, _, _ := strings.Cut(name, ":")
	for _, candidate := range []string{name, level} {
		if g.CheckBot(candidate) == nil {
			return candidate
		}
	}
	return g.StandIn()
}

// smallTable is the size that most tables stay within.
const smallTable = 8

// listLimit bounds the room's lists of people who have come or gone: enough for a whole table.
func (r *room) listLimit() int { return max(smallTable, len(r.Seats)) }

// edit is a copy to change and then write.
func (r room) edit() *room {
	r.Seats = slices.Clone(r.Seats)
	return &r
}

// seatOf is game.Spectator for a key that holds no seat.
func (r *room) seatOf(key Key) int {
	for at := range r.Seats {
		if key != Nobody && r.Seats[at].Key == key {
			return at
		}
	}
	return game.Spectator
}

// people is the seats that no bot of the table's plays.
func (r *room) people() game.Seats {
	var people game.Seats
	for i, s := range r.Seats {
		if s.Bot == "" && !s.StandIn {
			people = people.With(i)
		}
	}
	return people
}

func (r *room) checkSeat(at int) error {
	if at < 0 || at >= len(r.Seats) {
		return game.Refuse(BadSeat, "a seat is a number from 0 to %d, not %d", len(r.Seats)-1, at)
	}
	return nil
}
