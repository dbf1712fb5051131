package bot

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/disland"
)

var matches = flag.Int("matches", 0, "how many matches of three games measure whether betrayal pays, with seeds from 2026")

// alliedWith is turn 2 of a game in which seat 0, a person's, leads a bot in seat 1 or 3. The other seats are mute.
func alliedWith(t *testing.T, seed uint64, partner int, bot string) (*parley, game.Seats) {
	t.Helper()
	bots := make([]string, 4)
	bots[partner] = bot
	return arranged(t, weapons{disland.Handgun, disland.Chainsaw, disland.IcePick, disland.Molotov},
		"play negotiate, play move, play move, play move", allPass,
		fmt.Sprint("offer ", partner), "accept, move 0, move 0, move 0, keep, keep, mark 18",
	).withTalk(seed, bots...), game.SeatsOf(0, partner)
}

// hears checks what a bot says first after the person's last statement, and where.
func (p *parley) hears(want string, channel game.Seats) {
	p.tb.Helper()
	said := p.heard()
	last := len(said) - 1
	for last >= 0 && said[last].Seat != 0 {
		last--
	}
	if last+1 == len(said) || said[last+1].Statement != want || game.SeatsOf(said[last+1].Channel...) != channel {
		p.tb.Fatalf("want %q to %v after seat 0 in %v", want, channel.List(), said)
	}
}

// act gives the answers in turn to the lowest seat that is asked. "bot" leaves one to that seat's bot.
func (p *parley) act(script string) {
	p.tb.Helper()
	for text := range strings.SplitSeq(script, ", ") {
		seat := p.State.Asked.First()
		action, err := p.Rules.(*disland.House).Parse(text)
		if text == "bot" {
			action, err = p.choice(seat, p.bots[seat]), nil
		}
		p.must(err)
		p.must(p.Act(seat, action))
	}
}

func TestAnAllyAnswersInPrivateAndPlaysTheCard(t *testing.T) {
	for _, bot := range []string{"easy", "normal", "hard"} {
		for seed := range uint64(4) {
			p, channel := alliedWith(t, seed, 1, bot)
			p.say("play move", channel)
			p.hears("yes", channel)
			p.act("hand 1 attack move, bot, play move, play move, bot")
			if parts := p.State.Now.Parts; parts[0].Card != disland.Move || parts[1].Card != disland.Move {
				t.Errorf("after its yes, %s shows %v and picks %v", bot, parts[1].Card, parts[0].Card)
			}
		}
	}
}

func TestAnAllyTellsItsCardAndMatchesAPromise(t *testing.T) {
	p, channel := alliedWith(t, 0, 3, "normal")
	p.say("which", channel)
	p.hears("will attack", channel)
	p.say("will move", channel)
	p.hears("will move", channel)
}

func TestAnAllyThatMustFleeRefusesAndCounters(t *testing.T) {
	p := arranged(t, plainWeapons, "play negotiate, play move, play move, play move", allPass,
		"offer 1, accept, move 1, move 0, move 0, keep, keep, mark 1").withTalk(0, "", "normal", "", "")
	p.say("play attack", game.SeatsOf(0, 1))
	p.hears("no", game.SeatsOf(0, 1))
	if said := p.heard(); len(said) < 3 || said[2].Statement != "play move" {
		t.Errorf("no counter-proposal in %v", said)
	}
}

func TestATargetAndATruceSwayAnAttack(t *testing.T) {
	for seed := range uint64(6) {
		for request, allowed := range map[string][]string{
			"target 2": {"attack 2"}, "target 3": {"attack 3"}, "truce 1": {"attack 2", "attack 3"},
		} {
			p := arranged(t, plainWeapons, "play negotiate").withTalk(seed, "", "normal", "", "")
			p.say(request, 0)
			p.hears("yes", 0)
			p.act("bot, play move, play move, " + allPass + ", offer nobody")
			if got := p.choice(1, "normal").String(); !slices.Contains(allowed, got) {
				t.Errorf("after a yes to %q it answers %q", request, got)
			}
		}
	}
}

func TestABrokenPromiseIsMentionedAndOnlyEasyForgives(t *testing.T) {
	for bot, answer := range map[string]string{"easy": "yes", "normal": "no", "hard": "no"} {
		p, channel := alliedWith(t, 0, 1, bot)
		p.say("play attack", channel)
		p.act("hand 1 move move, bot, play negotiate, play negotiate, bot")
		p.must(p.talk.Confer(p.bots))
		if said := p.heard(); said[len(said)-1].Statement != "liar 0" {
			t.Errorf("%s lets it pass: %v", bot, said)
		}
		p.act(allPass + ", offer nobody, offer nobody")
		if got := p.choice(1, bot).String(); bot != "easy" && got != "attack 0" {
			t.Errorf("%s answers %q, and spares the liar", bot, got)
		}
		p.act("attack nobody, move 0, mark 17")
		p.say("ally 1", 0)
		p.hears(answer, 0)
	}
}

func TestOnlyEasyIgnoresABadName(t *testing.T) {
	for bot, answer := range map[string]string{"easy": "yes", "normal": "no", "hard": "no"} {
		p := arranged(t, plainWeapons, "play negotiate").withTalk(0, "", bot, "", "")
		p.talk.Reputations[0].Lies = 3
		p.say("ally 1", 0)
		p.hears(answer, 0)
	}
}

// isDocumented checks a reason's form against the table in the docs.
func isDocumented(reason string) bool {
	arguments := map[string]int{
		"won_betraying": 2, "won_goal": 1, "won_allied": 2, "won_hunting": 2, "won": 1, "missed_goal": 1,
		"missed_quota": 2, "trusted": 2, "lost_betraying": 2, "drowned": 1, "hunted": 2, "lost": 1,
	}
	words := strings.Fields(reason)
	return arguments[words[0]] == len(words)-1
}

func TestTalkMendsMismatchesWithoutChatter(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	const games = 30
	var mute, talking, public, turns int
	mismatches := func(s *disland.State) (count int) {
		for e := range s.History() {
			count += when(e.Kind == disland.Parted && e.Why == disland.CardsDiffer, 1)
		}
		return count
	}
	for seed := range games {
		table := newTable(t, 4, nil)
		table.play(seed, table.all(&normal))
		mute += mismatches(&table.State)
		p := newTable(t, 4, nil).withTalk(0, "normal", "normal", "normal", "normal")
		p.deal(uint64(seed))
		p.finish()
		talking, turns = talking+mismatches(&p.State), turns+p.State.Turn
		public += len(p.talk.Show(game.Viewer{Seat: game.Spectator}).Said)
		reasons := p.talk.Explain(p.bots)
		for _, reason := range reasons {
			won := slices.Contains(p.State.Outcome.Winners, reason.Seat)
			if len(reasons) != 4 || !isDocumented(reason.Statement) || strings.HasPrefix(reason.Statement, "won") != won {
				t.Errorf("%v won, and the reasons are %v", p.State.Outcome.Winners, reasons)
			}
		}
	}
	if 3*talking > 2*mute || public < turns/2 || public > 2*turns {
		t.Errorf("%d mismatches with talk and %d without; %d public statements in %d turns", talking, mute, public, turns)
	}
}

// matchShare is a bot's mean share of the win among normal, over matches of three games, with its 95% margin.
func matchShare(t *testing.T, bot string, matches int) (mean, margin float64) {
	const games, seats = 3, 4
	var squares float64
	for match := range matches {
		bots := slices.Repeat([]string{"normal"}, seats)
		bots[match%seats] = bot
		p := newTable(t, seats, game.Options{"games": games}).withTalk(0, bots...)
		for number := range games {
			p.deal(uint64(2026_000 + match*games + number))
			p.finish()
		}
		share := p.Rules.Scores(&p.State)[match%seats] / games
		mean, squares = mean+share/float64(matches), squares+share*share/float64(matches)
	}
	return mean, 1.96 * math.Sqrt((squares-mean*mean)/float64(matches))
}

func TestBetrayalDoesNotPayOverAMatch(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	count := max(*matches, 32)
	honestShare, honestMargin := matchShare(t, "normal:honest", count)
	traitorShare, traitorMargin := matchShare(t, "normal:traitor", count)
	t.Logf("honest wins %.3f ± %.3f, and traitor %.3f ± %.3f", honestShare, honestMargin, traitorShare, traitorMargin)
	if traitorShare > honestShare {
		t.Fail()
	}
}
