package bot

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/outliar"
)

// arranged is a game in which seat 0 suspects seat 1. Each line of the script answers the next
// prompts, in seat order.
func arranged(t *testing.T, script ...string) *table {
	t.Helper()
	var deal outliar.Event
	if err := json.Unmarshal([]byte(`{"kind": "deal", "deal": {"game": 1, "outliar": 0, "decoy": 1,
		"hands": [["c1", "c2", "blank"], ["c0", "c3", "blank"], ["c0", "c1", "c3"], ["c0", "c1", "c2"]],
		"pile": ["c2", "c3", "blank", "wild"]}}`), &deal); err != nil {
		t.Fatal(err)
	}
	table := newTable(t, 4, nil)
	table.Inject(deal)
	for text := range strings.SplitSeq(strings.Join(script, ","), ",") {
		action, err := table.Rules.(*outliar.House).Parse(text)
		if err == nil {
			err = table.Act(table.Rules.Waiting(&table.State).First(), action)
		}
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return table
}

// share is how often a bot in seat 0 gives this answer.
func (t *table) share(bot player, answer string) float64 {
	const tries = 200
	count, rng := 0.0, game.SeedOf(0).Rand()
	for range tries {
		count += oneIf(t.Ask(0, bot, rng).String() == answer)
	}
	return count / tries
}

const (
	allVote  = "vote, vote, vote, vote"
	damning  = "cast blank, cast c0, cast c0, cast c2"
	clearing = "cast blank, cast c3, cast c1, cast c1"
)

func TestDetonatesOnlyAfterDamningVotes(t *testing.T) {
	for _, p := range Bots[1:5] {
		twice := arranged(t, allVote, damning, allVote, damning)
		if got := twice.share(p.Strategy, "detonate"); got != 1 {
			t.Errorf("%s detonates %v of the time after damning votes", p.Name, got)
		}
		if got := arranged(t, allVote, clearing).share(p.Strategy, "detonate"); got != 0 {
			t.Errorf("%s detonates %v of the time after a clearing vote", p.Name, got)
		}
	}
}

func TestBeliefFollowsTheClues(t *testing.T) {
	for name, c := range map[string]struct {
		script      string
		least, most float64
	}{
		"damning vote":      {allVote + "," + damning, 0.8, 1},
		"clearing vote":     {allVote + "," + clearing, 0, 0.05},
		"two trade with it": {"peek, peek, trade, trade, target 1, target 2, target 0, give c2, give c3, target 0, give blank, give c2", 0.7, 0.99},
		"two trade with its suspect": {
			"peek, peek, trade, trade, target 2, target 2, target 1, give c3, give c3, target 1, give blank, give c2", 0, 0.05,
		},
	} {
		table := arranged(t, c.script)
		belief := Belief(table.seenBy(0))
		if belief[0] != 0.25 || belief[1] < c.least || belief[1] > c.most {
			t.Errorf("%s: the belief is %.2f, want 0.25 and then %v to %v", name, belief, c.least, c.most)
		}
	}
}

func TestBeliefUsesOnlyWhatTheSeatHadSeen(t *testing.T) {
	table := newTable(t, 5, nil)
	for seed := range 50 {
		var live []float64
		table.OnEvent = func(outliar.Event) {
			if v := table.seenBy(2); v.Step == outliar.Choosing {
				live = append(live[:len(v.Rounds())-1], Belief(v)[len(v.Rounds())])
			}
		}
		end := table.play(seed, table.all(&normal))
		if Belief(end) != nil {
			t.Fatal("a spectator has a belief")
		}
		table.Rules.View(&table.State, game.Viewer{Seat: 2, Open: true}, end)
		if replayed := Belief(end); !slices.Equal(replayed[:len(replayed)-1], live) {
			t.Fatalf("seed %d: the replay gives %v, but the seat believed %v", seed, replayed, live)
		}
	}
}

func TestBluffsOnlyInAHopelessVote(t *testing.T) {
	if got := arranged(t, allVote).share(&hard, "cast c1"); got != 1 {
		t.Errorf("hard votes against its suspect %v of the time when all seem ready", got)
	}
	disarm := "vote, peek, peek, peek, target 2, take c1, give blank, target 3, target 3, target 1"
	if got := arranged(t, disarm, "vote, vote, swap, peek").share(&hard, "cast c1"); got != 0 {
		t.Errorf("hard shows its suspect %v of the time in a vote that must fail", got)
	}
}

func TestTargetsSayLittleOfTheSuspect(t *testing.T) {
	table := newTable(t, 5, nil)
	for _, bot := range []*level{&normal, &hard} {
		var aims, atSuspect float64
		for seed := range 400 {
			table.play(seed, table.all(bot))
			v := table.seenBy(0)
			for _, round := range v.Rounds() {
				if move := round.Moves[0]; move.Aimed && move.Verb != outliar.Swap {
					aims, atSuspect = aims+1, atSuspect+oneIf(int(move.At) == v.Suspect)
				}
			}
		}
		if share := atSuspect / aims; share < 0.15 || share > 0.45 {
			t.Errorf("%+v aims at its suspect %.2f of the time, where chance would give 0.25", *bot, share)
		}
	}
}

func TestPlaysLegallyUnderOddDecks(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	for seats := outliar.MinSeats; seats <= outliar.MaxSeats; seats++ {
		for _, options := range []game.Options{
			{"blanks": 1, "wilds": 0, "max_rounds": 99},
			{"blanks": seats + 2, "wilds": seats - 3},
			{"max_rounds": 1},
		} {
			table := newTable(t, seats, options)
			for seed := range 20 {
				bots := table.all(restless{})
				for seat := range 1 + seed%seats {
					bots[seat] = Bots[1+(seed+seat)%4].Strategy
				}
				table.play(seed, bots)
				for _, chance := range Belief(table.seenBy(seats - 1)) {
					if !(chance >= 0 && chance <= 1) {
						t.Fatalf("%d seats, %v, seed %d: a belief of %v", seats, options, seed, chance)
					}
				}
			}
		}
	}
}

// The digest changes with any tuning. It is here to fail on a platform that rounds otherwise.
func TestHardPlaysAlikeEverywhere(t *testing.T) {
	if got, want := digest(t, &hard), "990b279bf4099c4d"; got != want {
		t.Errorf("hard plays games with the digest %s, want %s", got, want)
	}
}
