package table

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/parlor/parlor/game"
)

const (
	// MaxRemark is the longest line of chat, in characters.
	MaxRemark = 300
	// KeptLines is how many lines each channel keeps. Each has its own, so that a private line
	// never pushes out one that others can see.
	KeptLines = 50
)

// everyone is the table's own channel.
const everyone game.Seats = 0

func isPhraseKey(key string) bool {
	return len(key) <= 32 && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz_") == ""
}

// said is the stored form of a Line.
type said struct {
	Channel game.Seats `json:"channel,omitempty"`
	Line
}

type chat map[game.Seats][]Line

// add returns how many older lines it dropped.
func (c *chat) add(lines []said) (dropped int) {
	if *c == nil {
		*c = chat{}
	}
	for _, line := range lines {
		if len((*c)[line.Channel]) == KeptLines {
			dropped++
		}
		(*c)[line.Channel] = latest(KeptLines, (*c)[line.Channel], line.Line)
	}
	return dropped
}

func (c chat) linesOf(channel game.Seats) (lines []said) {
	for _, line := range c[channel] {
		lines = append(lines, said{channel, line})
	}
	return lines
}

// closePrivate forgets private talk, before its seats can change hands.
func (c chat) closePrivate() (hadAny bool) {
	channels := len(c)
	maps.DeleteFunc(c, func(channel game.Seats, _ []Line) bool { return channel != everyone })
	return len(c) < channels
}

// openChannels is the private ones that the game allows now.
func (t *Table) openChannels() []game.Seats {
	if t.room.Stage != inMatch {
		return nil
	}
	return t.play.match.Channels()
}

// Chat adds a line to the table's chat, or to a private channel that the game has opened.
func (t *Table) Chat(key Key, remark Remark) error {
	at, err := t.holder(key)
	if err != nil {
		return err
	}
	channel := everyone
	for _, member := range remark.Channel {
		if err := t.room.checkSeat(member); err != nil {
			return err
		}
		channel = channel.With(member)
	}
	line := Line{Number: 1, Seat: at, Name: t.room.Seats[at].Name, Text: tidy(remark.Text), Phrase: remark.Phrase}
	switch length := utf8.RuneCountInString(line.Text); {
	case channel != everyone && (!channel.Has(at) || !slices.Contains(t.openChannels(), channel)):
		return game.Refuse(BadChat, "this seat has no open channel of the seats %v", remark.Channel)
	case (line.Text == "") == (line.Phrase == ""):
		return game.Refuse(BadChat, `give either "text" or "phrase"`)
	case length > MaxRemark:
		return game.Refuse(BadChat, "a line has at most %d characters, not %d", MaxRemark, length)
	case line.Phrase != "" && !isPhraseKey(line.Phrase):
		return game.Refuse(BadChat, "a phrase is a key such as %q, not %.40q", "well_played", line.Phrase)
	}
	if earlier := t.chat[channel]; len(earlier) > 0 {
		line.Number = earlier[len(earlier)-1].Number + 1
	}
	t.write(op{Said: []said{{channel, line}}})
	return nil
}

// privateChannels is those that a seat is or was in.
func (t *Table) privateChannels(at int) (channels []Channel) {
	open := t.openChannels()
	known := append(make([]game.Seats, 0, usualSeats), open...)
	for members := range t.chat {
		known = append(known, members)
	}
	slices.Sort(known)
	for _, members := range slices.Compact(known) {
		if members.Has(at) {
			channels = append(channels, t.channel(members, slices.Contains(open, members)))
		}
	}
	return channels
}

func (t *Table) channel(members game.Seats, open bool) Channel {
	channel := Channel{Seats: members.List(), Open: open, Lines: t.chat[members]}
	if channel.Lines == nil {
		channel.Lines = []Line{}
	}
	return channel
}
