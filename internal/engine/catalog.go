package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
)

// Catalog is the games that a program offers.
type Catalog []Game

// Names lists the games in order.
func (c Catalog) Names() (names []string) {
	for _, g := range c {
		names = append(names, g.Name())
	}
	return names
}

// Find refuses a name that is not in the catalog.
func (c Catalog) Find(name string) (Game, error) {
	for _, g := range c {
		if g.Name() == name {
			return g, nil
		}
	}
	return nil, game.Refuse(UnknownGame, "there is no game %.40q; the games are %s", name, strings.Join(c.Names(), ", "))
}

// Describe describes each game at its usual size.
func (c Catalog) Describe() (infos []Info, err error) {
	for _, g := range c {
		info, err := g.Describe(0)
		if err != nil {
			return nil, err
		}
		infos = append(infos, info)
	}
	return infos, nil
}

// Check names every mistake that can be found in the games before anyone plays them.
func (c Catalog) Check() error {
	switch {
	case len(c) == 0:
		return errors.New("the program has no games")
	case slices.Contains(c, nil):
		return errors.New("a game was not made by parlor.Define")
	}
	var faults []error
	for i, g := range c {
		if slices.Index(c.Names(), g.Name()) < i {
			faults = append(faults, fmt.Errorf("two games are named %q", g.Name()))
		}
		faults = append(faults, g.Check())
	}
	return errors.Join(faults...)
}
