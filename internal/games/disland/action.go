package disland

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/game"
)

// Verb is the form of an action.
type Verb uint8

const (
	NoVerb Verb = iota
	DoPlay
	DoHand
	DoPick
	DoPass
	DoUse
	DoUseOn
	DoTeleport
	DoCharm
	DoPush
	DoBoost
	DoSwitch
	DoOffer
	DoOfferNobody
	DoAccept
	DoRefuse
	DoLead
	DoAttack
	DoAttackNobody
	DoVoid
	DoAllow
	DoMove
	DoKeep
	DoLeave
	DoMark
)

// forms spells each verb. N is a seat or a cell, both from 0; for "boost" it is the points put into
// attack, and the rest of the three go into health.
var forms = [...]string{
	DoPlay: "play CARD", DoHand: "hand N CARD CARD", DoPick: "pick CARD",
	DoPass: "pass", DoUse: "use", DoUseOn: "use N", DoTeleport: "teleport N",
	DoCharm: "charm CARD", DoPush: "push N", DoBoost: "boost N", DoSwitch: "switch CARD",
	DoOffer: "offer N", DoOfferNobody: "offer nobody", DoAccept: "accept", DoRefuse: "refuse", DoLead: "lead N",
	DoAttack: "attack N", DoAttackNobody: "attack nobody", DoVoid: "void", DoAllow: "allow",
	DoMove: "move N", DoKeep: "keep", DoLeave: "leave SEATS", DoMark: "mark N",
}

// Action is an answer to a prompt.
type Action struct {
	Verb   Verb
	Number uint8
	// Cards is in ascending order, where there are two.
	Cards [2]Card
	Seats game.Seats
}

func (a Action) String() string {
	words, cards := strings.Fields(forms[a.Verb]), a.Cards[:]
	for i, word := range words {
		switch word {
		case "N":
			words[i] = strconv.Itoa(int(a.Number))
		case "CARD":
			words[i], cards = cards[0].String(), cards[1:]
		case "SEATS":
			words = words[:i]
			for seat := range a.Seats.All() {
				words = append(words, strconv.Itoa(seat))
			}
		}
	}
	return strings.Join(words, " ")
}

func (*House) Parse(text string) (Action, error) { return parse(text) }

func parse(text string) (Action, error) {
	words := strings.Fields(strings.ToLower(text))
	for verb := DoPlay; verb <= DoMark; verb++ {
		if action, ok := parseAs(verb, words); ok {
			return action, nil
		}
	}
	return Action{}, game.Refuse(game.BadAction,
		`%.40q is no action; they look like "play move", "hand 2 attack move", "attack 1" and "move 7"`, text)
}

func parseAs(verb Verb, words []string) (Action, bool) {
	form, action, cards := strings.Fields(forms[verb]), Action{Verb: verb}, 0
	if len(words) < len(form) || len(words) > len(form) && verb != DoLeave {
		return action, false
	}
	for i, word := range words {
		number, err := strconv.ParseUint(word, 10, 8)
		switch part := form[min(i, len(form)-1)]; {
		case part == "N" && err == nil:
			action.Number = uint8(number)
		case part == "SEATS" && err == nil && number < MaxSeats:
			action.Seats = action.Seats.With(int(number))
		case part == "CARD" && action.Cards[cards].UnmarshalText([]byte(word)) == nil:
			cards++
		case part != word:
			return action, false
		}
	}
	slices.Sort(action.Cards[:cards])
	return action, true
}

func (a Action) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

func (a *Action) UnmarshalText(text []byte) (err error) {
	*a, err = parse(string(text))
	return err
}
