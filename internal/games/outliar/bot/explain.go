package bot

import (
	"fmt"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/outliar"
)

// These are percentages.
const (
	// shaken is the doubt that an insider thinks worth a mention.
	shaken = 35
	// forlorn is the hope below which a bot chose a vote only to keep its word, or to be alone in it.
	forlorn = 10
	// even is as likely as not.
	even = 50
	// convinced is the hope of a vote at which a bot needs nobody's lead.
	convinced = 70
)

// Explain goes back to the last round's choice, and uses only what the bot had seen and heard by then.
func (l *level) Explain(v *outliar.View, talk *game.Talk) string {
	before := v.Rounds()[:len(v.Rounds())-1]
	book := l.keepLedger(v, before, talk, outliar.MomentOf(len(v.Rounds()), outliar.WhileChoosing))
	r := l.listen(v, before, book)
	doubt, hope := percent(r.doubt()), percent(r.closingIn(r.suspect))
	decoys := book.accounts[r.me].suspects.Without(r.suspect)
	switch verb := present(v).Moves[r.me].Verb; {
	case verb == outliar.Detonate:
		return explainDetonation(doubt, huntersOf(r.me, before).Len(), book.accusers(r.me).Len())
	case r.me == v.Secrets.Outliar && doubt < even:
		return fmt.Sprint("unaware ", doubt, r.suspect)
	case r.me == v.Secrets.Outliar:
		return fmt.Sprint("too_late ", doubt)
	case doubt >= shaken:
		return fmt.Sprint("doubted ", doubt)
	case decoys != 0:
		return fmt.Sprint("misled ", decoys.First())
	case votesAgainst(r.hand, r.suspect) == 0:
		return "unarmed"
	case verb == outliar.Vote && hope >= forlorn:
		if leader, ok := book.leader(r.me); ok && hope < convinced {
			return fmt.Sprint("followed ", hope, leader)
		}
		return fmt.Sprint("voted ", hope)
	case hope < even:
		return fmt.Sprint("waited ", hope)
	default:
		return "dozed"
	}
}

func explainDetonation(doubt, hunters, accusers int) string {
	switch {
	case accusers > hunters:
		return fmt.Sprint("rattled ", doubt, accusers)
	case hunters > 0:
		return fmt.Sprint("detonated ", doubt, hunters)
	default:
		return fmt.Sprint("hunch ", doubt)
	}
}

// percent is never 0 or 100, since a bot is never certain.
func percent(chance float64) int { return min(max(int(times(chance, 100)+0.5), 1), 99) }

// huntersOf is the others who came for a seat's colour: they cast it, took it, or called a trade with that seat.
func huntersOf(quarry int, rounds []outliar.Round) (hunters game.Seats) {
	colour := outliar.Colour(quarry)
	for i := range rounds {
		for seat, move := range rounds[i].Moves {
			if rounds[i].Votes[seat] == colour || move.Aims(quarry) && (move.Verb == outliar.Trade || move.Got == colour) {
				hunters = hunters.With(seat)
			}
		}
	}
	return hunters.Without(quarry)
}

// leader is the first seat to be ready for the coming choice, if that is not the follower itself.
func (b *ledger) leader(follower int) (seat int, ok bool) {
	ready := b.promised(outliar.Ready)
	for i := len(b.lines) - 1; ready != 0; i-- {
		if said := b.lines[i]; said.Word == outliar.Ready && ready.Has(said.by) {
			seat, ok, ready = said.by, said.by != follower, ready.Without(said.by)
		}
	}
	return seat, ok
}
