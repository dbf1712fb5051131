package yixing

import (
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/mahjong"
)

// Verb is what an action does.
type Verb uint8

// Claims come first, from the weakest to the strongest.
const (
	DoPass Verb = iota
	DoChow
	DoPung
	DoKong
	DoWin
	DoDiscard
	DoDraw
	DoDecline
)

var verbNames = []string{"pass", "chow", "pung", "kong", "win", "discard", "draw", "decline"}

func (v Verb) takesTile() bool { return v == DoChow || v == DoPung || v == DoKong || v == DoDiscard }

// Action is an answer to a prompt. Board lists how each is written.
type Action struct {
	Verb Verb
	// Tile is the lowest of a chow, and zero where the verb takes no tile.
	Tile mahjong.Tile
}

func (a Action) String() string {
	if a.Verb == DoDiscard && a.Tile < mahjong.Kinds {
		return discardNames[a.Tile]
	}
	switch verb := verbNames[a.Verb]; {
	case a.Verb == DoChow:
		return verb + " " + a.Tile.String()[:1] + (a.Tile + 1).String()[:1] + (a.Tile + 2).String()
	case a.Verb.takesTile():
		return verb + " " + a.Tile.String()
	default:
		return verb
	}
}

// discardNames spares each prompt a dozen new strings.
var discardNames = func() (names [mahjong.Kinds]string) {
	for tile := range names {
		names[tile] = verbNames[DoDiscard] + " " + mahjong.Tile(tile).String()
	}
	return names
}()

func (a Action) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

func (a *Action) UnmarshalText(text []byte) (err error) {
	*a, err = parseAction(string(text))
	return err
}

// Claim is the set that a chow, pung or kong makes of the tile on offer.
func (a Action) Claim(offered Played) Set {
	kind := [...]SetKind{DoChow: Chow, DoPung: Pung, DoKong: Kong}[a.Verb]
	return Set{Kind: kind, Tile: a.Tile, Claimed: offered.Tile, From: offered.Seat}
}

func (*Rules) Parse(action string) (Action, error) { return parseAction(action) }

func parseAction(text string) (Action, error) {
	if tile := slices.Index(discardNames[:], text); tile >= 0 {
		return Action{DoDiscard, mahjong.Tile(tile)}, nil
	}
	bad := func(cause string) (Action, error) {
		return Action{}, game.Refuse(game.BadAction, "cannot read the action %.40q: %s", text, cause)
	}
	word, rest, _ := strings.Cut(strings.Join(strings.Fields(text), " "), " ")
	var verb Verb
	if err := game.ReadName(&verb, "its first word", verbNames, []byte(strings.ToLower(word))); err != nil {
		return bad(err.Error())
	}
	if !verb.takesTile() {
		if rest != "" {
			return bad(verbNames[verb] + " takes no tile")
		}
		return Action{Verb: verb}, nil
	}
	tiles, err := mahjong.Parse(rest)
	switch {
	case err != nil:
		return bad(err.Error())
	case verb == DoChow && !sortRun(tiles):
		return bad("a chow is three tiles in a row of one suit, as in chow 345m")
	case verb != DoChow && len(tiles) != 1:
		return bad("name one tile, as in " + verbNames[verb] + " 5m")
	case tiles[0].IsFlower():
		return bad("flower tiles are laid open by themselves")
	}
	return Action{verb, tiles[0]}, nil
}

// sortRun sorts tiles, and reports whether they make a chow.
func sortRun(tiles []mahjong.Tile) bool {
	slices.Sort(tiles)
	return len(tiles) == 3 && startsRun(tiles[0]) && tiles[1] == tiles[0]+1 && tiles[2] == tiles[0]+2
}

func startsRun(t mahjong.Tile) bool { return t.IsSuited() && t.Rank() <= 7 }
