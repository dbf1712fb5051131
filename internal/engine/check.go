package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
)

// languages lists those that the page speaks.
var languages = []string{"en", "zh", "ja"}

// isName reports a small letter, followed by small letters, digits or _.
func isName(text string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	return text != "" && len(text) <= 32 && strings.Contains(letters, text[:1]) && strings.Trim(text, letters+"0123456789_") == ""
}

func (g *typedGame[S, A, E, V]) Check() (err error) {
	defer catch(g.Name(), &err)
	for _, check := range []func() error{g.checkBasics, g.checkBots, g.checkLanguages, g.checkTables} {
		if err := check(); err != nil {
			// Not wrapped: it is the author's mistake, and no refusal of a client's input.
			return fmt.Errorf("the game %q: %s", g.Name(), err.Error())
		}
	}
	return nil
}

func (g *typedGame[S, A, E, V]) checkBasics() error {
	switch d := &g.definition; {
	case !isName(d.Name):
		return errors.New("its Name must be a small letter, and then up to 31 small letters, digits or _")
	case d.MinSeats < 1 || d.MinSeats > d.MaxSeats || d.MaxSeats > game.MaxSeats:
		return fmt.Errorf("its MinSeats and MaxSeats must be in order, from 1 to %d, not %d and %d", game.MaxSeats, d.MinSeats, d.MaxSeats)
	case d.New == nil:
		return errors.New("its New is not set")
	case d.Revision < 1:
		return fmt.Errorf("its Revision counts from 1, not %d", d.Revision)
	}
	return nil
}

func (g *typedGame[S, A, E, V]) checkBots() error {
	for i, bot := range g.definition.Bots {
		switch level, personality, both := strings.Cut(bot.Name, ":"); {
		case !isName(level) || both && !isName(personality) || level == "human" || level == "exec":
			return fmt.Errorf(`a bot cannot be named %q; use a word in small letters, such as "hard", but not "human" or "exec"`, bot.Name)
		case slices.ContainsFunc(g.definition.Bots[:i], func(other game.Bot[A, V]) bool { return other.Name == bot.Name }):
			return fmt.Errorf("two bots are named %q", bot.Name)
		case bot.Strategy == nil:
			return fmt.Errorf("the bot %q has no Strategy", bot.Name)
		}
	}
	if g.CheckBot(g.StandIn()) != nil {
		return fmt.Errorf("its StandIn is %q, which is not among its Bots", g.StandIn())
	}
	return nil
}

func (g *typedGame[S, A, E, V]) checkLanguages() error {
	if screen := g.definition.Screen; screen != nil {
		for _, language := range slices.Sorted(maps.Keys(screen.Translations)) {
			if !slices.Contains(languages, language) {
				return fmt.Errorf("its Translations has the language %q, and the page speaks %s", language, strings.Join(languages, ", "))
			}
		}
	}
	return nil
}

// checkTables opens the smallest and the largest table, and deals at the smallest.
func (g *typedGame[S, A, E, V]) checkTables() error {
	d := &g.definition
	for _, seats := range slices.Compact([]int{d.MinSeats, d.MaxSeats}) {
		offered, _ := d.OptionsFor(seats)
		if err := checkOptions(offered); err != nil {
			return err
		}
		switch rules, _, err := d.Open(seats, nil); {
		case err != nil:
			return fmt.Errorf("its New refuses %d seats with the default options: %w", seats, err)
		case rules == nil:
			return fmt.Errorf("its New returns no rules for %d seats", seats)
		case seats == d.MinSeats:
			if err := checkDeal(Complete(rules), seats); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkOptions(offered []game.Option) error {
	for i, option := range offered {
		if option.Name == "" || slices.ContainsFunc(offered[:i], func(other game.Option) bool { return other.Name == option.Name }) {
			return fmt.Errorf("each option needs a name of its own, and one has %q", option.Name)
		}
		switch option.Default.(type) {
		case bool, int, string:
		default:
			return fmt.Errorf("the Default of the option %q must be a bool, an int or a string, not %T", option.Name, option.Default)
		}
		if _, err := game.Resolve([]game.Option{option}, game.Options{option.Name: option.Default}); err != nil {
			return fmt.Errorf("a Default is refused: %w", err)
		}
	}
	return nil
}

// checkDeal finds the mistakes that would lose a game: above all, events that do not survive being stored.
func checkDeal[S any, A game.Action, E, V any](rules Rules[S, A, E, V], seats int) error {
	var live, loaded S
	if rules.Phase(&live) != game.Undealt {
		return errors.New("the Phase of the zero state must be Undealt")
	}
	for _, event := range rules.Deal(&live, game.Seed{}.Dice(0), nil) {
		var again E
		stored, err := Encode(&event)
		if err == nil {
			err = json.Unmarshal(stored, &again)
		}
		if err != nil {
			return fmt.Errorf("an event cannot be stored as JSON: %w", err)
		}
		same := func() bool {
			// An event that has lost its fields may well panic.
			defer func() { _ = recover() }()
			rules.Apply(&loaded, again)
			return reflect.DeepEqual(live, loaded)
		}
		if rules.Apply(&live, event); !same() {
			return fmt.Errorf("an event loses something when it is stored as %.200s; are its fields exported?", stored)
		}
	}
	switch scores := rules.Scores(&live); {
	case rules.Phase(&live) == game.Undealt:
		return errors.New("the Phase is still Undealt after the events of Deal")
	case len(scores) != seats:
		return fmt.Errorf("its Scores gives %d numbers for %d seats", len(scores), seats)
	}
	for _, seat := range []int{game.Spectator, 0} {
		if _, err := json.Marshal(rules.Show(rules.ViewOf(&live, game.Viewer{Seat: seat}))); err != nil {
			return fmt.Errorf("a view cannot be sent as JSON: %w", err)
		}
	}
	return nil
}
