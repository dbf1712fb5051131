package table

import (
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
)

var reactions = []game.Reaction{game.Praise, game.Joy, game.Wow, game.Sweat, game.Tears, game.Tea}

const (
	// A bot that has cause to react does so one time in reactsOneIn, unless mostReacting others have.
	reactsOneIn  = 2
	mostReacting = 2
	// A bot's delay is from leastDelay milliseconds to twice that.
	leastDelay = 900
)

// React shows everyone the reaction of a key's holder. Nothing is stored, so only those who are connected see it.
func (t *Table) React(key Key, reacting Reacting) error {
	at, err := t.holder(key)
	if err != nil {
		return err
	}
	if !slices.Contains(reactions, reacting.Reaction) {
		return game.Refuse(BadReaction, "a reaction is one of %v, not %.40q", reactions, reacting.Reaction)
	}
	if reacting.Nonce != "" {
		done := receiptOf("react", key, reacting.Nonce)
		if slices.Contains(t.reacted, done) {
			return nil
		}
		t.reacted = Latest(KeptNonces, t.reacted, done)
	}
	if len(t.feeds) > 0 {
		t.reactions = append(t.reactions, Reacted{Seat: at, Reaction: reacting.Reaction})
	}
	return nil
}

// letBotsReact follows an event. Bots go by what a spectator sees of it, and draw their chance from the deal's
// published hash. Their reactions leave in the event's own message. So they give nothing away, and change no play.
func (t *Table) letBotsReact(event engine.Event) {
	p := t.play
	if t.room.MuteBots || len(t.feeds) == 0 || !slices.ContainsFunc(t.room.Seats, func(s seat) bool { return s.Bot != "" }) {
		return
	}
	own, ended := p.match.Reactor(event), !p.inDeal()
	if own == nil && !ended {
		return
	}
	var moved []Reacted
	for at, s := range t.room.Seats {
		var reaction game.Reaction
		if own != nil {
			reaction = own(at)
		}
		if reaction == "" && ended {
			reaction = p.reactionToResult(at)
		}
		// A stand-in keeps still, since it would seem to be its person.
		if reaction != "" && s.Bot != "" {
			moved = append(moved, Reacted{Seat: at, Reaction: reaction})
		}
	}
	if moved != nil {
		t.reactions = append(t.reactions, p.nowAndThen(moved)...)
	}
}

// reactionToResult is joy for whoever gained most in the deal that has ended, and tears for whoever gained least.
func (p *play) reactionToResult(at int) game.Reaction {
	gains := record.Gains(p.scoresBefore, p.match.Scores())
	switch least, most := slices.Min(gains), slices.Max(gains); {
	case least == most:
		return game.Tea
	case gains[at] == most:
		return game.Joy
	case gains[at] == least:
		return game.Tears
	}
	return ""
}

// nowAndThen picks the reactions that are shown, and gives each its delay.
func (p *play) nowAndThen(moved []Reacted) (shown []Reacted) {
	var published game.Seed
	must(published.UnmarshalText([]byte(p.hash)))
	p.reactionDraws++
	// A game that asks for time to tell its result has told it in half of that, and no reaction may come sooner.
	told := 0
	if !p.inDeal() {
		told = int(p.match.Tempo().Rest.Milliseconds() / 2)
	}
	rng := published.Derive("reactions", p.reactionDraws).Rand()
	for _, i := range rng.Perm(len(moved)) {
		if len(shown) < mostReacting && rng.IntN(reactsOneIn) == 0 {
			moved[i].Delay = told + leastDelay + rng.IntN(leastDelay)
			shown = append(shown, moved[i])
		}
	}
	return shown
}
