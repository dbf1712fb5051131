package disland

import "github.com/parlor/parlor/game"

// Step is a part of a turn.
type Step uint8

const (
	Between Step = iota
	Placing
	Choosing
	Revealing
	Declaring
	Mutating
	Commanding
	Offering
	Answering
	Attacking
	Moving
	Parting
	Damaging
	Sinking
	Marking
)

// Ask is the question of a prompt.
type Ask uint8

const (
	NoAsk Ask = iota
	AskCard
	AskPick
	AskMutate
	AskCharm
	AskPush
	AskBoost
	AskSwitch
	AskOffer
	AskAccept
	AskLeader
	AskAttack
	AskVoid
	AskMove
	AskPart
	AskMark
)

// together reports whether the answers are given in secret and at once.
func (a Ask) together() bool {
	return a == AskCard || a == AskPick || a == AskMutate || a == AskLeader || a == AskPart
}

var (
	stepNames = []string{
		"ended", "placing", "choosing", "revealing", "declaring", "mutating", "commanding",
		"offering", "answering", "attacking", "moving", "parting", "damaging", "sinking", "marking",
	}
	askNames = []string{
		"", "card", "pick", "mutate", "charm", "push", "boost", "switch",
		"offer", "accept", "leader", "attack", "void", "move", "part", "mark",
	}
)

func (s Step) MarshalText() ([]byte, error)     { return []byte(stepNames[s]), nil }
func (a Ask) MarshalText() ([]byte, error)      { return []byte(askNames[a]), nil }
func (s *Step) UnmarshalText(text []byte) error { return game.ReadName(s, "a step", stepNames, text) }
func (a *Ask) UnmarshalText(text []byte) error  { return game.ReadName(a, "a question", askNames, text) }

// askedTogether is the seats to which a question of this kind goes.
func (p *Public) askedTogether(ask Ask) game.Seats {
	switch ask {
	case AskPick:
		return p.Where(func(seat int) bool { return p.PicksFor(seat) != Nobody })
	case AskMutate:
		return p.Where(func(seat int) bool { return p.Players[seat].Used == NoMutation })
	case AskLeader:
		return game.SeatsOf(p.Actor, int(p.Now.Parts[p.Actor].Offer))
	case AskPart:
		return p.Where(func(seat int) bool { return p.Allies(seat) != 0 })
	default:
		return p.Living
	}
}
