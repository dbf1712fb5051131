package disland

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
)

// TestWorked plays the examples in testdata/worked. Each has a "# title", and then statements
// that end at a semicolon or a line's end:
//
//	option NAME VALUE    before the deal
//	deal W/M W/M ...     each seat's weapon and mutation card; the usual are chainsaw (3 points) and levitate
//	set FACT VALUES      arranges health, lives, dealt, cells, alliances or sunk, as a turn begins
//	turn ANM, ANSWERS    a whole turn: each seat's card by its initial, then answers such as "0 attack 2"
//	begin ANM, ANSWERS   the same, but stops after the last answer
//	then ANSWERS         goes on
//	until QUESTION       goes on to that question, or with "end" to the turn's end
//	say STATEMENTS       such as "0 truce 2", or "0>1 will move" in private
//	honesty VERDICTS     checks each statement so far: kept, lie or -
//	FACT VALUES          checks a fact from facts_test.go
//
// Every prompt that an example passes over gets its default answer.
func TestWorked(t *testing.T) {
	paths, _ := filepath.Glob("testdata/worked/*.txt")
	if len(paths) == 0 {
		t.Fatal("there are no examples")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, example := range strings.Split(string(text), "# ")[1:] {
			title, script, _ := strings.Cut(example, "\n")
			t.Run(strings.TrimSuffix(filepath.Base(path), ".txt")+"/"+title, func(t *testing.T) {
				r := rig{t: t, options: game.Options{}}
				for statement := range strings.FieldsFuncSeq(script, func(c rune) bool { return c == ';' || c == '\n' }) {
					r.run(strings.TrimSpace(statement))
				}
			})
		}
	}
}

type rig struct {
	*game.Driver[State, Action, Event, View]
	t       *testing.T
	options game.Options
	house   *House
	// turn is the one that the example is playing.
	turn int
	said []game.Statement
}

func (r *rig) run(statement string) {
	verb, rest, _ := strings.Cut(statement, " ")
	words, clauses := strings.Fields(rest), strings.Split(rest, ", ")
	switch verb {
	case "option":
		var value any = words[1]
		_ = json.Unmarshal([]byte(words[1]), &value) // A bare word stays text.
		r.options[words[0]] = value
	case "deal":
		r.deal(words)
	case "set":
		r.set(words[0], words[1:])
	case "turn", "begin":
		r.lay(clauses[0])
		if r.answer(clauses[1:]); verb == "turn" {
			r.until("end")
		}
	case "then":
		r.answer(clauses)
	case "until":
		r.until(rest)
	case "say":
		r.say(clauses)
	case "honesty":
		r.checkHonesty(words)
	default:
		if got := r.fact(verb); got != rest {
			r.t.Errorf("turn %d: %s is %q, want %q", r.turn, verb, got, rest)
		}
	}
}

func (r *rig) must(err error) {
	if err != nil {
		r.t.Fatalf("turn %d: %v", r.turn, err)
	}
}

func (r *rig) deal(hands []string) {
	rules, _, err := Definition.Open(len(hands), r.options)
	r.must(err)
	deal := &Deal{Game: 1, Weapons: make([]Weapon, len(hands)), Mutations: make([]Mutation, len(hands))}
	for seat, hand := range hands {
		weapon, mutation, _ := strings.Cut(hand, "/")
		r.must(deal.Weapons[seat].UnmarshalText([]byte(cmp.Or(weapon, "chainsaw"))))
		r.must(deal.Mutations[seat].UnmarshalText([]byte(cmp.Or(mutation, "levitate"))))
	}
	r.Driver, r.house, r.turn = game.Drive(rules), rules.(*House), 1
	r.Inject(Event{Kind: dealt, Deal: deal})
}

func (r *rig) number(word string) int {
	number, err := strconv.Atoi(word)
	r.must(err)
	return number
}

func (r *rig) set(fact string, values []string) {
	s := &r.State
	for i, value := range values {
		switch fact {
		case "health":
			s.Players[i].Health = r.number(value)
		case "lives":
			s.Players[i].Lives = r.number(value)
		case "dealt":
			s.secrets[i].Dealt = r.number(value)
		case "cells":
			s.Players[i].Cell = Cell(r.number(value))
		case "sunk":
			s.Standing = s.Standing.Without(Cell(r.number(value)))
		case "alliances":
			leader, partner, _ := strings.Cut(value, ">")
			s.ally(r.number(leader), r.number(partner))
		default:
			r.t.Fatalf("%s cannot be set", fact)
		}
	}
	s.freshTurn()
}

// lay has each seat play a card. A leader hands it to a partner, who picks it.
func (r *rig) lay(initials string) {
	s := &r.State
	r.turn = s.Turn
	for s.Ask == AskCard || s.Ask == AskPick {
		seat := s.Asked.First()
		owner := seat
		if s.Ask == AskPick {
			owner = s.PicksFor(seat)
		}
		card, legal := Negotiate+Card(strings.IndexByte("NAM", initials[owner])), r.Rules.Legal(s, seat, nil)
		at := slices.IndexFunc(legal, func(a Action) bool { return a.Cards[0] == card || a.Cards[1] == card })
		if at < 0 {
			r.t.Fatalf("turn %d: seat %d has no %v", r.turn, owner, card)
		}
		if r.must(r.Act(seat, legal[at])); s.Turn != r.turn {
			return
		}
	}
}

// answer gives each answer at the first prompt that allows it.
func (r *rig) answer(answers []string) {
	for _, text := range answers {
		who, what, _ := strings.Cut(text, " ")
		action, err := parse(what)
		for r.must(err); r.Act(r.number(who), action) != nil; {
			r.passOver(fmt.Sprintf("%q", text))
		}
	}
}

func (r *rig) until(question string) {
	for askNames[r.State.Ask] != question && (question != "end" || !r.turnOver()) {
		r.passOver(question)
	}
}

func (r *rig) turnOver() bool { return r.State.Turn != r.turn || r.State.Outcome != nil }

func (r *rig) passOver(awaited string) {
	if r.turnOver() {
		r.t.Fatalf("turn %d ended before %s", r.turn, awaited)
	}
	seat := r.State.Asked.First()
	r.must(r.Act(seat, r.Rules.(*House).Default(&r.State, seat)))
}
