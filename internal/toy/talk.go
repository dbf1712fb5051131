package toy

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlor/parlor/game"
)

// Room is how long bots leave for talk at each of the talking game's questions.
const Room = 3 * time.Second

// Talking is the game with the statements "will bid", "do bid", "yes" and "hello", and bots that use them.
var Talking = func() game.Definition[State, Action, Event, View] {
	d := Definition
	d.Name, d.StandIn = "talking", "polite"
	d.New = func(seats int, options game.Options) (game.Rules[State, Action, Event, View], error) {
		return talking{rules{seats: seats, games: options.Number("games")}}, nil
	}
	d.Bots = slices.Concat(d.Bots, []game.Bot[Action, View]{
		{Name: "polite", Strategy: polite{}}, {Name: "endless", Strategy: polite{endless: true}},
		{Name: "yardstick", Strategy: polite{}, ArenaOnly: true},
	})
	return d
}()

type talking struct{ rules }

func (talking) Tempo(*State) game.Tempo { return game.Tempo{} }

func (talking) Statements(_ *State, _ int, out []string) []string {
	return append(out, "will bid", "do bid", "yes", "hello")
}

func (talking) Moment(s *State) game.Moment { return game.Moment{Number: int(s.stage), Room: Room} }

func (talking) Honesty(s *State, said []game.Statement) []game.Honesty {
	honesty := make([]game.Honesty, len(said))
	for i, statement := range said {
		if statement.Text == "will bid" && s.bidders.Has(statement.Seat) {
			honesty[i] = game.Truth
		} else if statement.Text == "will bid" {
			honesty[i] = game.Lie
		}
	}
	return honesty
}

// polite says hello once in a deal. It agrees to each "do bid" where it was said, and then bids, unless its speaker has lied before.
type polite struct {
	game.Random[Action, View]
	// endless never stops saying hello.
	endless bool
}

// requests lists those that the bot has heard from honest seats, and counts what it has said itself.
func requests(view *View, talk *game.Talk) (heard []game.Statement, own map[string]int) {
	own = map[string]int{}
	for _, said := range talk.Heard {
		if said.Seat == view.seat {
			own[said.Text]++
		} else if said.Text == "do bid" && talk.Reputations[said.Seat].Lies == 0 {
			heard = append(heard, said)
		}
	}
	return heard, own
}

func (p polite) Speak(view *View, _ []Action, talk *game.Talk, _ game.Budget, _ *rand.Rand) (string, game.Seats) {
	switch heard, own := requests(view, talk); {
	case own["yes"] < len(heard):
		if channel := heard[own["yes"]].Channel; channel == 0 || slices.Contains(talk.Channels, channel) {
			return "yes", channel
		}
	case own["hello"] == 0 || p.endless:
		return "hello", 0
	}
	return "", 0
}

func (polite) ChooseAfter(view *View, legal []Action, talk *game.Talk, _ game.Budget, _ *rand.Rand) Action {
	if heard, _ := requests(view, talk); heard != nil && slices.Contains(legal, "bid") {
		return "bid"
	}
	return legal[0]
}

func (polite) Explain(_ *View, talk *game.Talk) string { return fmt.Sprint("heard ", len(talk.Heard)) }
