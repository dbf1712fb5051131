package table

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/internal/game"
)

// room is all of a table but the game on it. The journal stores it whole at each change.
type room struct {
	Game      string       `json:"game"`
	Options   game.Options `json:"options"`
	Pace      Pace         `json:"pace"`
	Autostart bool         `json:"autostart,omitempty"`
	Seats     []seat       `json:"seats"`
	Match     int          `json:"match"`
	// Rules is the game's revision when the match began.
	Rules int `json:"rules,omitempty"`
}

// seat holds a bot, a person (who has a Key), or nobody.
type seat struct {
	Bot  string `json:"bot,omitempty"`
	Name string `json:"name,omitempty"`
	Key  Key    `json:"key,omitempty"`
	// Prompts is the id of the seat's latest prompt. It counts this seat's alone, because a
	// shared counter would show when others were asked.
	Prompts int `json:"prompts,omitempty"`
}

func (s seat) isEmpty() bool { return s.Bot == "" && s.Key == Nobody }

func newRoom(games game.Catalog, setup Setup) (room, error) {
	kind, err := games.Find(setup.Game)
	if err != nil {
		return room{}, err
	}
	_, options, err := kind.NewMatch(len(setup.Seats), setup.Options)
	if err != nil {
		return room{}, err
	}
	r := room{
		Game: setup.Game, Options: options, Pace: cmp.Or(setup.Pace, PaceHuman),
		Autostart: setup.Autostart == nil || *setup.Autostart,
		Seats:     make([]seat, len(setup.Seats)),
	}
	if _, ok := pacePercent[r.Pace]; !ok {
		return room{}, game.Refuse(BadSetup, "pace must be human, fast or instant, not %.40q", r.Pace)
	}
	for i, name := range setup.Seats {
		if name == Human {
			continue
		}
		if err := kind.CheckBot(name); err != nil {
			return room{}, game.Refuse(game.UnknownBot, "a seat is %q or a bot: %v", Human, err)
		}
		r.Seats[i].Bot = name
	}
	return r, nil
}

// edit is a copy to change and then write.
func (r room) edit() *room {
	r.Seats = slices.Clone(r.Seats)
	return &r
}

// seatOf is game.Spectator for a key that holds no seat.
func (r room) seatOf(key Key) int {
	return slices.IndexFunc(r.Seats, func(s seat) bool { return key != Nobody && s.Key == key })
}

// people is the seats that people play.
func (r room) people() game.Seats {
	var people game.Seats
	for i, s := range r.Seats {
		if s.Bot == "" {
			people = people.With(i)
		}
	}
	return people
}
