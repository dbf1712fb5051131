package engine

import (
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
)

// The codes of a statement's refusals.
const (
	BadStatement = "bad_statement"
	TalkedOut    = "talked_out"
)

// Conversation is the statements of a match's present deal, and what its earlier deals' added up to.
type Conversation struct {
	// Reputations has one for each seat. It is replaced, never changed in place.
	Reputations []game.Reputation

	match   Match
	seed    game.Seed
	said    []game.Statement
	reasons []Reason
	// shown is what each seat has heard, and last of all a spectator. Each list only grows.
	shown [][]Said
	// spoken counts each seat's statements.
	spoken []int
	// honesty is nil until the deal has ended.
	honesty []game.Honesty
	floor
}

// NewConversation follows a match from its start.
func NewConversation(match Match, seats int) *Conversation {
	c := &Conversation{match: match, Reputations: make([]game.Reputation, seats)}
	c.Begin(game.Seed{})
	return c
}

// Begin closes the talk of a deal that has ended, and opens that of the deal with this seed. Call it before
// the new deal's events are applied.
func (c *Conversation) Begin(seed game.Seed) {
	reputations := slices.Clone(c.Reputations)
	for i, honesty := range c.match.honesty(c.said) {
		if said := c.said[i]; said.Channel == 0 && honesty == game.Truth {
			reputations[said.Seat].Truths++
		} else if said.Channel == 0 && honesty == game.Lie {
			reputations[said.Seat].Lies++
		}
	}
	*c = Conversation{Reputations: reputations, match: c.match, seed: seed}
	if seats := len(reputations); c.match.Talks() {
		c.shown, c.spoken, c.floor = make([][]Said, seats+1), make([]int, seats), newFloor(seats)
	}
}

// Legal is what a seat may say now. Each seat has its own bound, since a shared one would count private statements.
func (c *Conversation) Legal(seat int) []string {
	if legal := c.match.statements(seat); legal != nil && c.spoken[seat] < game.MaxStatements {
		return legal
	}
	return nil
}

func (c *Conversation) channelsOf(seat int) (channels []game.Seats) {
	for _, channel := range c.match.Channels() {
		if channel.Has(seat) {
			channels = append(channels, channel)
		}
	}
	return channels
}

// ChannelOf reads a list of seats from outside.
func ChannelOf(members []int, seats int) (channel game.Seats, err error) {
	for _, seat := range members {
		if seat < 0 || seat >= seats {
			return 0, game.Refuse(BadStatement, "a channel lists seats from 0 to %d, not %d", seats-1, seat)
		}
		channel = channel.With(seat)
	}
	return channel, nil
}

// Check turns a seat's words into a statement that Add takes, or refuses them.
func (c *Conversation) Check(seat int, text string, channel game.Seats) (game.Statement, error) {
	said := game.Statement{Seat: seat, Text: strings.Join(strings.Fields(text), " "), Channel: channel, Moment: c.match.Moment().Number}
	switch legal := c.match.statements(seat); {
	case !c.match.Talks():
		return said, game.Refuse(BadStatement, "this game has no statements; use the chat")
	case len(legal) == 0:
		return said, game.Refuse(BadStatement, "seat %d has no say now", seat+1)
	case !slices.Contains(legal, said.Text):
		return said, game.Refuse(BadStatement, "%.40q is not among the statements that this seat may make now, such as %q", text, legal[0])
	case channel != 0 && !slices.Contains(c.channelsOf(seat), channel):
		return said, game.Refuse(BadStatement, "this seat has no open channel of the seats %v", channel.List())
	case c.spoken[seat] >= game.MaxStatements:
		return said, game.Refuse(TalkedOut, "a seat makes at most %d statements in a deal", game.MaxStatements)
	}
	return said, nil
}

// Add notes a statement, which it trusts.
func (c *Conversation) Add(said game.Statement) {
	c.said = append(c.said, said)
	c.spoken[said.Seat]++
	for hearer := range c.shown {
		if said.HeardBy(hearer) {
			c.shown[hearer] = append(c.shown[hearer], show(said))
		}
	}
	c.hear(said)
}

func show(said game.Statement) Said {
	shown := Said{Seat: said.Seat, Statement: said.Text, Moment: said.Moment}
	if said.Channel != 0 {
		shown.Channel = said.Channel.List()
	}
	return shown
}

// AddReason notes a bot's account of the deal.
func (c *Conversation) AddReason(reason Reason) { c.reasons = append(c.reasons, reason) }

// Explain is the accounts that the bots, named by seat, have yet to give of a deal that has ended.
func (c *Conversation) Explain(bots []string) (reasons []Reason) {
	if c.reasons != nil {
		return nil
	}
	for seat, bot := range bots {
		if !c.match.Speaks(bot) {
			continue
		}
		if text := c.match.explain(seat, bot, c.TalkFor(seat)); text != "" {
			reasons = append(reasons, Reason{Seat: seat, Statement: text})
		}
	}
	return reasons
}

// TalkFor is all that a seat's bot may know. It shares no memory that will change.
func (c *Conversation) TalkFor(seat int) *game.Talk {
	talk := &game.Talk{Moment: c.match.Moment(), Legal: c.Legal(seat), Channels: c.channelsOf(seat), Reputations: c.Reputations}
	talk.Heard = make([]game.Statement, 0, len(c.shown[seat]))
	for _, said := range c.said {
		if said.HeardBy(seat) {
			talk.Heard = append(talk.Heard, said)
		}
	}
	return talk
}

// luckOf is the same for a seat's bot throughout a moment.
func (c *Conversation) luckOf(seat int) game.Seed {
	return c.seed.Derive("talk", uint64(c.match.Moment().Number*game.MaxSeats+seat))
}

// AskBot is Match.AskBot for a bot that Speaks. A stand-in is not told what it could say.
func (c *Conversation) AskBot(seat int, bot string, standIn bool) (task BotTask, luck game.Seed, err error) {
	talk := c.TalkFor(seat)
	if standIn {
		talk.Legal = nil
	}
	task, err = c.match.AskBot(seat, bot, talk)
	return task, c.luckOf(seat), err
}

// Silence is what is shown where there is no talk.
var Silence = &Talk{Legal: []string{}, Said: []Said{}}

// Show is what a viewer is sent. An open one has heard the private statements too.
func (c *Conversation) Show(viewer game.Viewer) *Talk {
	if !c.match.Talks() {
		return Silence
	}
	talk := &Talk{Legal: orEmpty(c.Legal(viewer.Seat)), Reasons: c.reasons}
	if len(talk.Legal) > 0 {
		for _, channel := range c.channelsOf(viewer.Seat) {
			talk.Channels = append(talk.Channels, channel.List())
		}
	}
	if ended := c.match.Phase() != game.InPlay; ended || viewer.Open {
		talk.Said = c.retell(viewer, ended)
	} else {
		talk.Said = c.shown[(viewer.Seat+len(c.shown))%len(c.shown)]
	}
	talk.Said = orEmpty(talk.Said)
	return talk
}

// retell lists a viewer's statements afresh, with the lies marked if the deal has ended.
func (c *Conversation) retell(viewer game.Viewer, ended bool) (list []Said) {
	if ended && c.honesty == nil {
		c.honesty = c.match.honesty(c.said)
	}
	for i, said := range c.said {
		if viewer.Open || said.HeardBy(viewer.Seat) {
			shown := show(said)
			shown.Lie = ended && c.honesty[i] == game.Lie
			list = append(list, shown)
		}
	}
	return list
}

// orEmpty makes a list that is sent as an array.
func orEmpty[Item any](list []Item) []Item {
	if list == nil {
		return []Item{}
	}
	return list
}
