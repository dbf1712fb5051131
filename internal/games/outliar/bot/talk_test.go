package bot

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/outliar"
)

const allPeek = "peek, peek, peek, peek, target 1, target 0, target 3, target 2"

// hearing is talk in an arranged game. Each statement is a round, a seat and its words: "1 2 suspect 0".
func (t *table) hearing(statements ...string) *game.Talk {
	talk := t.talk().TalkFor(0)
	for _, text := range statements {
		round, seat := int(text[0]-'0'), int(text[2]-'0')
		talk.Heard = append(talk.Heard, game.Statement{Seat: seat, Text: text[4:], Moment: outliar.MomentOf(round, outliar.WhileChoosing)})
	}
	return talk
}

func (t *table) doubtOf(l *level, seat int, talk *game.Talk) float64 {
	v := t.seenBy(seat)
	return l.listen(v, v.Rounds(), l.keepLedger(v, v.Rounds(), talk, talk.Moment.Number)).doubt()
}

func TestTheOneWhoIsAskedAnswersFirst(t *testing.T) {
	table := newTable(t, 5, nil).talk("", "easy", "normal", "hard", "normal")
	for seed := range effort.Of(50) {
		table.deal(seed)
		for i := range 12 {
			asked := 1 + (seed+i)%4
			if replies := table.say(0, fmt.Sprint("ask ", asked)); len(replies) == 0 || replies[0].Seat != asked {
				t.Fatalf("seed %d: seat %d is asked, and the bots say %v", seed, asked, replies)
			}
		}
	}
}

func TestTheAccusedReplies(t *testing.T) {
	table := newTable(t, 5, nil).talk("", "easy", "normal", "hard", "normal")
	for seed := range effort.Of(100) {
		table.deal(seed)
		if replies := table.say(0, fmt.Sprint("suspect ", 1+seed%4)); len(replies) == 0 || replies[0].Seat != 1+seed%4 {
			t.Fatalf("seed %d: seat %d is accused, and the bots say %v", seed, 1+seed%4, replies)
		}
	}
}

func TestEasyIsGullibleAndHardIsNot(t *testing.T) {
	table := arranged(t, allPeek)
	gang := []string{"2 1 suspect 0", "2 2 suspect 0", "2 3 suspect 0"}
	odds := func(l *level, statements ...string) float64 {
		doubt := table.doubtOf(l, 0, table.hearing(statements...))
		return doubt / (1 - doubt)
	}
	if e, n, h := odds(&easy, gang...)/odds(&easy), odds(&normal, gang...)/odds(&normal), odds(&hard, gang...)/odds(&hard); e < 20 || n < 4 || h > 2.5 {
		t.Errorf("three accusers raise the odds of easy %.1f times, of normal %.1f and of hard %.1f", e, n, h)
	}
	if once, often := odds(&easy, gang[0]), odds(&easy, gang[0], gang[0], gang[0]); once != often {
		t.Errorf("an accusation gives the odds %v, but %v when it is repeated", once, often)
	}
}

func TestRemembersWhoLied(t *testing.T) {
	table := arranged(t, allPeek)
	credence := func(past game.Reputation, statements ...string) float64 {
		v, talk := table.seenBy(0), table.hearing(statements...)
		talk.Reputations = []game.Reputation{{}, past, {}, {}}
		return hard.keepLedger(v, v.Rounds(), talk, talk.Moment.Number).accounts[1].credence
	}
	stranger := credence(game.Reputation{})
	for name, got := range map[string]float64{
		"a broken promise":          credence(game.Reputation{}, "1 1 ready"),
		"two suspects":              credence(game.Reputation{}, "1 1 suspect 2", "2 1 suspect 3"),
		"a hand that it never saw":  credence(game.Reputation{}, "2 1 saw 2 c0"),
		"a card that was not there": credence(game.Reputation{}, "2 1 saw 0 wild"),
		"lies in earlier games":     credence(game.Reputation{Lies: 5}),
		"a lie after many truths":   credence(game.Reputation{Truths: 300}, "1 1 ready"),
	} {
		if got > 0.7*stranger {
			t.Errorf("%s leaves a credence of %.2f, and a stranger has %.2f", name, got, stranger)
		}
	}
	if got := credence(game.Reputation{}, "1 1 not_ready", "2 1 saw 0 c2"); got <= stranger {
		t.Errorf("a kept promise and a true report leave a credence of %.2f, and a stranger has %.2f", got, stranger)
	}
}

func TestCallsOutALieOnce(t *testing.T) {
	table := arranged(t, allPeek)
	says := func(statements ...string) string {
		text, _ := normal.Speak(table.seenBy(0), nil, table.hearing(statements...), game.Budget{}, game.SeedOf(1).Rand())
		return text
	}
	for _, lie := range []string{"1 1 ready", "2 1 saw 0 wild"} {
		if first, second := says(lie), says(lie, "2 2 liar 1"); first != "liar 1" || second == "liar 1" {
			t.Errorf("after %q it says %q, and %q once another has spoken", lie, first, second)
		}
	}
}

func TestReadyBringsAVoteNearer(t *testing.T) {
	table := arranged(t, "swap, swap, swap, swap, place 2, give blank, place 2, give blank, place 2, give c3, place 0, give c1")
	votes := func(statements ...string) bool {
		legal := table.Rules.Legal(&table.State, 0, nil)
		return normal.ChooseAfter(table.seenBy(0), legal, table.hearing(statements...), game.Budget{}, game.SeedOf(1).Rand()).Verb == outliar.Vote
	}
	if alone, led, warned := votes(), votes("2 2 ready"), votes("2 2 ready", "2 3 not_ready"); alone || !led || warned {
		t.Errorf("it votes unprompted: %v; after a proposal: %v; after an objection: %v", alone, led, warned)
	}
}

func TestReasonsCarryTheFiguresOfTheLastChoice(t *testing.T) {
	table := newTable(t, 5, nil).talk("normal")
	doubts := make([]int, table.seats)
	table.onChoice = func() {
		for seat := range doubts {
			doubts[seat] = percent(table.doubtOf(&normal, seat, table.TalkFor(seat)))
		}
	}
	for seed := range effort.Of(100) {
		last := *present(table.playOut(seed))
		reasons := table.Explain(table.bots)
		if len(reasons) != table.seats {
			t.Fatalf("seed %d: the reasons are %v", seed, reasons)
		}
		for seat, reason := range reasons {
			words := strings.Fields(reason.Statement)
			kind := slices.Index([]string{"detonated", "rattled", "hunch", "unaware", "too_late", "doubted"}, words[0])
			if kind >= 0 && words[1] != fmt.Sprint(doubts[seat]) || (kind >= 0 && kind < 3) != (last.Moves[seat].Verb == outliar.Detonate) {
				t.Errorf("seed %d: seat %d was %d%% sure and chose %s, but says %q", seed, seat, doubts[seat], last.Moves[seat].Verb, reason.Statement)
			}
		}
	}
}

func TestNormalBotsTalkTheirWayToAVote(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	const games = 300
	table := newTable(t, 6, nil).talk("normal")
	var votes, rounds, statements float64
	var spoken [len(manners)]int
	for seed := range games {
		end := table.playOut(seed).Rounds()
		votes += oneIf(slices.ContainsFunc(end, func(round outliar.Round) bool { return round.Voted() }))
		rounds += float64(len(end))
		for _, said := range table.TalkFor(0).Heard {
			if statements++; said.Seat < len(spoken) {
				spoken[said.Seat]++
			}
		}
	}
	if pace := statements / rounds; votes/games < 0.65 || pace < 2 || pace > 4 {
		t.Errorf("%.2f of games reach a vote, with %.1f statements a round", votes/games, pace)
	}
	if slices.Max(spoken[:]) != spoken[1] || slices.Min(spoken[:]) != spoken[3] {
		t.Errorf("the blunt, chatty, sly and quiet seats speak %v times", spoken)
	}
}

func TestListeningPaysAndAccusingDoesNot(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	const games = 400
	table := newTable(t, 4, nil).talk("hard")
	gain := func(challenger string) (points float64) {
		for i := range games {
			seat := i % table.seats
			table.bots[seat] = challenger
			points += float64(table.playOut(i / table.seats).Outcome.Points[seat])
			table.bots[seat] = "hard"
		}
		return points / games
	}
	// Among its like, hard gains nothing.
	if deaf := gain("hard:deaf"); deaf > -0.05 {
		t.Errorf("hard gains %+.2f without listening", deaf)
	}
	if framer, silent := gain("hard:framer"), gain("hard:silent"); framer > silent+0.15 {
		t.Errorf("hard gains %+.2f by framing, and %+.2f in silence", framer, silent)
	}
}

// The digest changes with any tuning. It is here to fail on a platform that rounds otherwise.
func TestTalksAlikeEverywhere(t *testing.T) {
	table, sum := newTable(t, 6, nil).talk("easy", "normal", "hard", "hard", "normal", "hard"), sha256.New()
	for seed := range 50 {
		points := table.playOut(seed).Outcome.Points
		fmt.Fprintln(sum, points, table.TalkFor(0).Heard, table.Explain(table.bots))
	}
	if got, want := fmt.Sprintf("%.8x", sum.Sum(nil)), "7fce5091edd1394e"; got != want {
		t.Errorf("the bots talk with the digest %s, want %s", got, want)
	}
}
