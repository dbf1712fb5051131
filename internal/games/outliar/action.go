package outliar

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/game"
)

// Verb is an action's first word. The first five are a round's choices, in the order that they resolve.
type Verb uint8

const (
	NoVerb   Verb = iota
	Detonate      // 引爆
	Vote          // 投票
	Peek          // 查看手牌
	Trade         // 交换手牌
	Swap          // 交换牌库
	// Target names a seat, and Place a place in the pile, both from 0: "target 2", "place 0".
	Target
	Place
	// Cast plays a card in a vote, Take picks one from a hand, and Give parts with one: "cast c2",
	// "take wild", "give blank".
	Cast
	Take
	Give
)

var verbNames = []string{"", "detonate", "vote", "peek", "trade", "swap", "target", "place", "cast", "take", "give"}

func (v Verb) String() string               { return verbNames[v] }
func (v Verb) MarshalText() ([]byte, error) { return []byte(v.String()), nil }
func (v *Verb) UnmarshalText(text []byte) error {
	return game.ReadName(v, "an action", verbNames, text)
}

// Action is an answer to a prompt.
type Action struct {
	Verb   Verb
	Number uint8
	Card   Card
}

func (a Action) String() string {
	switch {
	case a.Verb >= Cast:
		return a.Verb.String() + " " + a.Card.String()
	case a.Verb >= Target:
		return a.Verb.String() + " " + strconv.Itoa(int(a.Number))
	default:
		return a.Verb.String()
	}
}

func (*House) Parse(text string) (Action, error) {
	words := append(strings.Fields(strings.ToLower(text)), "")
	action := Action{Verb: Verb(max(0, slices.Index(verbNames, words[0])))}
	var ok bool
	switch {
	case action.Verb < Target:
		ok = action.Verb != NoVerb && len(words) == 2
	case len(words) != 3:
	case action.Verb >= Cast:
		ok = action.Card.UnmarshalText([]byte(words[1])) == nil
	default:
		number, err := strconv.ParseUint(words[1], 10, 8)
		action.Number, ok = uint8(number), err == nil
	}
	if !ok {
		return Action{}, game.Refuse(game.BadAction,
			`%.40q is no action; they look like "peek", "target 2", "place 0", "cast c2", "take wild" and "give blank"`, text)
	}
	return action, nil
}
