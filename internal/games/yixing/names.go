package yixing

import (
	"fmt"

	"github.com/parlor/parlor/game"
)

// By is how a winning tile came.
type By uint8

const (
	BySelf    By = iota // 自摸
	ByDiscard           // 出冲
	ByRob               // 抢杠
)

var byNames = []string{"self", "discard", "rob"}

func (b By) String() string                   { return byNames[b] }
func (b By) MarshalText() ([]byte, error)     { return []byte(b.String()), nil }
func (b *By) UnmarshalText(text []byte) error { return game.ReadName(b, "by", byNames, text) }

// Wind is a seat's place from the dealer.
type Wind uint8

const (
	East Wind = iota
	South
	West
	North
)

var windNames = []string{"east", "south", "west", "north"}

func (w Wind) String() string { return windNames[w] }

// Verdict says whether a hand wins, and if not, why.
type Verdict uint8

const (
	Wins Verdict = iota
	NoShape
	UnderMinimum
	// Passed is a win on a kind that the seat has let go since its last draw.
	Passed
)

var verdictNames = []string{"wins", "shape", "minimum", "passed"}

func (v Verdict) String() string               { return verdictNames[v] }
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }
func (v *Verdict) UnmarshalText(text []byte) error {
	return game.ReadName(v, "reason", verdictNames, text)
}

// Spell writes tiles or actions as they are sent. The list is never nil.
func Spell[T fmt.Stringer](items []T) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.String()
	}
	return names
}
