package bot

import (
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/games/outliar"
)

type speaker = game.Speaker[outliar.Action, outliar.View]

// talking is a table whose bots talk, as in the arena.
type talking struct {
	*table
	*engine.Conversation
	// bots names each seat's bot. A seat with no name is a person's, for whom normal chooses.
	bots []string
	// onChoice, if set, is called before each round's choice, once the bots have had their say.
	onChoice func()
}

func (t *table) talk(bots ...string) *talking {
	match := engine.MatchOn(Definition(), engine.Complete(t.Rules), &t.State)
	if len(bots) == 1 {
		bots = slices.Repeat(bots, t.seats)
	}
	return &talking{table: t, Conversation: engine.NewConversation(match, t.seats), bots: bots}
}

func (t *talking) speakerAt(seat int) speaker {
	if at := slices.IndexFunc(Bots, func(b game.Bot[outliar.Action, outliar.View]) bool { return b.Name == t.bots[seat] }); at >= 0 {
		return Bots[at].Strategy.(speaker)
	}
	return &normal
}

// confer lets the bots talk, and returns what they said.
func (t *talking) confer() []game.Statement {
	before := len(t.TalkFor(0).Heard)
	if err := t.Confer(t.bots); err != nil {
		t.Fatal(err)
	}
	return t.TalkFor(0).Heard[before:]
}

// say makes a person's statement, and returns the bots' replies.
func (t *talking) say(seat int, text string) []game.Statement {
	t.Turn()
	said, err := t.Check(seat, text, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Add(said)
	t.Prompted(said)
	return t.confer()
}

// deal starts a match's first game.
func (t *talking) deal(seed int) {
	t.Restart()
	t.Conversation = t.talk().Conversation
	t.Begin(game.SeedOf(uint64(seed)))
	t.Deal(game.SeedOf(uint64(seed)))
}

// playOut returns the end of a game, as a spectator sees it.
func (t *talking) playOut(seed int) *outliar.View {
	t.deal(seed)
	for waiting := t.Rules.Waiting(&t.State); waiting != 0; waiting = t.Rules.Waiting(&t.State) {
		seat := waiting.First()
		if waiting.Len() == t.seats {
			if t.confer(); t.onChoice != nil && t.seenBy(seat).Step == outliar.Choosing {
				t.onChoice()
			}
		}
		talk := t.TalkFor(seat)
		luck := game.SeedOf(uint64(seed)).Derive("talk", uint64(talk.Moment.Number*game.MaxSeats+seat))
		action := t.speakerAt(seat).ChooseAfter(t.seenBy(seat), t.Rules.Legal(&t.State, seat, nil), talk, game.Budget{}, luck.Rand())
		if err := t.Act(seat, action); err != nil {
			t.Fatal(err)
		}
	}
	return t.seenBy(game.Spectator)
}
