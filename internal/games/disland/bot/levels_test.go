package bot

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/disland"
)

// hasty is hard with a search that tests can afford.
var hasty = level{worlds: 8}

type weapons = []disland.Weapon

var plainWeapons = weapons{disland.Chainsaw, disland.Molotov, disland.Handgun, disland.IcePick}

// arranged is a game of four in which seat 0 holds Charm. The script answers the
// prompts in turn, the lowest seat first.
func arranged(t *testing.T, held weapons, script ...string) *table {
	t.Helper()
	table := newTable(t, 4, game.Options{"extra_deck": true})
	deal := table.Rules.Deal(&table.State, game.SeedOf(0).Dice(0), nil)
	deal[0].Deal.Weapons = held
	deal[0].Deal.Mutations = []disland.Mutation{disland.Charm, disland.Adrenaline, disland.MachineEmpathy, disland.Levitate}
	table.Inject(deal...)
	for text := range strings.SplitSeq(strings.Join(script, ","), ",") {
		action, err := table.Rules.(*disland.House).Parse(text)
		if err == nil {
			err = table.Act(table.State.Asked.First(), action)
		}
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return table
}

// answers checks that normal and hard give an answer to the open prompt, nine times in ten.
func (t *table) answers(want string) {
	t.tb.Helper()
	for _, bot := range []*level{&normal, &hard} {
		var others []disland.Action
		for seed := range uint64(10) {
			if got := t.Ask(t.State.Asked.First(), bot, game.SeedOf(seed).Rand()); got.String() != want {
				others = append(others, got)
			}
		}
		if len(others) > 1 {
			t.tb.Errorf("%+v answers %v, want %s", *bot, others, want)
		}
	}
}

const (
	allMove = "play move, play move, play move, play move"
	allPass = "pass, pass, pass, pass"
	// oneOut leaves seat 1 alone on cell 1.
	oneOut = allMove + "," + allPass + ", move 0, move 1, move 0, move 0"
)

func TestAcceptsAnOfferUnlessItBreaksTheGoal(t *testing.T) {
	const offer = "play negotiate, play move, play move, play move," + allPass
	arranged(t, plainWeapons, offer, "offer 1").answers("accept")
	arranged(t, plainWeapons, offer, "offer 3").answers("refuse")
}

func TestLeavesTheMarkedCell(t *testing.T) {
	arranged(t, plainWeapons, oneOut, "mark 1, play attack").answers("play move")
}

func TestNormalCharmsAFleeingPlayerIntoTheSea(t *testing.T) {
	table, rng := arranged(t, plainWeapons, oneOut, "mark 1", allMove), game.SeedOf(0).Rand()
	for range 5 {
		seat := table.State.Asked.First()
		if err := table.Act(seat, table.Ask(seat, &normal, rng)); err != nil {
			t.Fatal(err)
		}
	}
	if part := table.State.Now.Parts[1]; !part.Charmed || part.Card == disland.Move {
		t.Errorf("seat 1 still gets away: %+v", part)
	}
}

func TestMarksThePlayerWithNoMoveLeft(t *testing.T) {
	arranged(t, plainWeapons, oneOut, "mark 18, play negotiate, play move, play negotiate, play move",
		allPass, "offer nobody, offer nobody, move 1, move 2").answers("mark 2")
}

func TestInfersWeaponsThroughBoostsSquadsAndExchanges(t *testing.T) {
	table := arranged(t, weapons{disland.StunGun, disland.Molotov, disland.IcePick, disland.Handgun},
		// Seat 1 attacks alone with 2 points of Adrenaline, and then follows seat 3.
		"play move, play attack, play move, play negotiate, pass, use, pass, pass, boost 2",
		"offer 1, accept, attack 0, move 0, move 0, keep, keep, mark 18",
		// Their total gives away seat 3's points, and then seat 2 takes that weapon.
		"play move, play attack, play move, hand 1 attack attack, pick attack, pass, pass, pass",
		"attack 0, move 0, move 0, keep, keep, mark 17",
		"play negotiate, play move, play negotiate, hand 1 move move, pick move, pass, use 3, pass")
	var view disland.View
	table.Rules.View(&table.State, game.Viewer{Seat: 0}, &view)
	belief, rng := believe(&view), game.SeedOf(0).Rand()
	for range 50 {
		world := belief.world(rng)
		for seat, want := range map[int]int{0: 2, 1: 3, 2: 4} {
			if got := world[seat].Weapon; view.House.Points[got] != want {
				t.Fatalf("seat %d is thought to hold the %s, want %d points", seat, got, want)
			}
		}
		for seat := range 4 {
			if got, want := world[seat].Dealt, table.State.Hidden(seat).Dealt; got != want {
				t.Fatalf("seat %d is thought to have dealt %d, want %d", seat, got, want)
			}
		}
	}
}

func TestEveryLevelUsesEveryMutationCard(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	for card := disland.Teleportation; card <= disland.Pyrokinesis; card++ {
		options := game.Options{"extra_deck": true}
		for other := disland.Teleportation; other <= disland.Pyrokinesis; other++ {
			options[other.String()+"_copies"] = when(other == card, 4)
		}
		for _, bot := range []*level{&easy, &normal, &hasty} {
			table, used := newTable(t, 4, options), false
			table.OnEvent = func(e disland.Event) { used = used || e.Kind == disland.Mutated }
			for seed := 0; seed < 100 && !used; seed++ {
				table.play(seed, table.all(bot))
			}
			if !used {
				t.Errorf("%+v never uses %s", *bot, card)
			}
		}
	}
}

func TestPlaysLegallyUnderOddOptions(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	odd := game.Options{"extra_deck": true, "turns": 7, "machine_empathy_copies": 8, "adrenaline_copies": 8}
	for weapon := disland.Handgun; weapon <= disland.IcePick; weapon++ {
		odd[weapon.String()+"_points"], odd[weapon.String()+"_copies"] = int(weapon), 8
	}
	oddParty := maps.Clone(odd)
	oddParty[game.Preset] = "party"
	for seats := 3; seats <= disland.MaxSeats; seats++ {
		for _, options := range []game.Options{
			odd, {"lives": 1, "goals": false, "machine_empathy": "this_turn"}, {"turns": 1}, {"turns": 18, "extra_deck": true},
			oddParty, {game.Preset: "party", "lives": 1, "goals": false, "machine_empathy": "this_turn"}, {game.Preset: "party", "turns": 1},
			{game.Preset: "party", "extra_deck": true},
		} {
			table := newTable(t, seats, options)
			for seed := range 5 {
				bots := table.all(nil)
				for seat := range bots {
					bots[seat] = []player{&level{worlds: 1}, nil, &normal, &easy, greedy{}}[(seed+seat)%5]
				}
				table.play(seed, bots)
			}
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	table := newTable(t, 4, nil)
	rates := []float64{
		table.winRate(nil, greedy{}, 300), table.winRate(&easy, greedy{}, 300), table.winRate(&normal, greedy{}, 300),
	}
	if !slices.IsSorted(rates) || rates[2] < 0.5 {
		t.Errorf("among greedy, random, easy and normal win %.2f", rates)
	}
	if rate := table.winRate(&easy, &normal, 400); rate > 0.24 {
		t.Errorf("among normal, easy wins %.2f", rate)
	}
	if rate := table.winRate(&hard, &normal, 32); rate < 0.4 {
		t.Errorf("among normal, hard wins %.2f", rate)
	}
}

func TestHardAnswersAtOnceWhenTimeIsUp(t *testing.T) {
	table, asked := arranged(t, plainWeapons, "play move"), 0
	var view disland.View
	table.Rules.View(&table.State, game.Viewer{Seat: 1}, &view)
	legal := table.Rules.Legal(&table.State, 1, nil)
	got := hard.Choose(&view, legal, game.Budget{Stop: func() bool { asked++; return true }}, game.SeedOf(0).Rand())
	if asked != 1 || got.String() != "play attack" {
		t.Errorf("hard answers %q after looking at the time %d times", got, asked)
	}
}

// The digest changes with any tuning. It is here to fail on a platform that plays otherwise.
func TestHardPlaysAlikeEverywhere(t *testing.T) {
	if got, want := digest(t, &level{worlds: 2}, 1), "d66adca9901da98d"; got != want {
		t.Errorf("hard plays games with the digest %s, want %s", got, want)
	}
}
