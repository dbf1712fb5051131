package game

import "github.com/parlor/parlor/game/plain"

// Definition is a whole game. Only its name, its seats and New are required.
type Definition[S any, A Action, E, V any] struct {
	// Name is the game's in links, commands and records: a small letter, and then up to 31 more, digits or _.
	Name string
	// MinSeats and MaxSeats bound the size of a table, from 1 to the constant [MaxSeats].
	MinSeats, MaxSeats int
	// New makes the rules for a table. It gets a value for every option, and refuses a combination that
	// cannot work.
	New func(seats int, options Options) (Rules[S, A, E, V], error)

	// Revision counts from 1, which is the default. Raise it whenever an answer or an advance comes to
	// yield other events than before, so that older records are not held to the new rules.
	Revision int
	// Options lists the house rules for a table of this size.
	Options func(seats int) []Option

	// Bots lists the computer players. One named "random" is added unless it is there.
	Bots []Bot[A, V]
	// StandIn names the bot that plays for a person who is away, and that the page offers first. The default
	// is the first of Bots, or else "random".
	StandIn string
	// Measure notes figures of one seat's finished deal, which the arena averages by name. It prints those
	// whose names end in "_rate" as percentages.
	Measure func(s *S, seat int, note func(name string, value float64))

	// Screen describes the game to the page, if the page has no screen of its own for it. Without one, the
	// page lists the view's fields and offers the legal actions.
	Screen *plain.Screen[V]
	// Coach gives hints and reviews.
	Coach Coach[A, V]
	// Tools are the game's aids for a real table, by name.
	Tools map[string]Tool
}

// Open checks a table's size and options. It returns the table's rules, and its options with every default filled in.
func (d Definition[S, A, E, V]) Open(seats int, given Options) (Rules[S, A, E, V], Options, error) {
	offered, err := d.OptionsFor(seats)
	if err != nil {
		return nil, nil, err
	}
	options, err := Resolve(offered, given)
	if err != nil {
		return nil, nil, err
	}
	rules, err := d.New(seats, options)
	return rules, options, err
}

// OptionsFor lists the house rules for a table of this size, or refuses the size.
func (d Definition[S, A, E, V]) OptionsFor(seats int) ([]Option, error) {
	switch {
	case seats != d.MinSeats && d.MinSeats == d.MaxSeats:
		return nil, Refuse(BadSeats, "%s needs %d seats, not %d", d.Name, d.MinSeats, seats)
	case seats < d.MinSeats || seats > d.MaxSeats:
		return nil, Refuse(BadSeats, "%s needs %d to %d seats, not %d", d.Name, d.MinSeats, d.MaxSeats, seats)
	case d.Options == nil:
		return []Option{}, nil
	}
	return d.Options(seats), nil
}

// Tool answers a question in JSON with a value to send as JSON. It keeps nothing, and its error
// names what is wrong with the question.
type Tool func(question []byte) (any, error)

// Rate is 1 if something happened and 0 if not, so that the arena's mean of it is a rate.
func Rate(happened bool) float64 {
	if happened {
		return 1
	}
	return 0
}
