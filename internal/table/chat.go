package table

import (
	"cmp"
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
		(*c)[line.Channel] = Latest(KeptLines, (*c)[line.Channel], line.Line)
	}
	return dropped
}

func (c chat) linesOf(channel game.Seats) (lines []said) {
	for _, line := range c[channel] {
		lines = append(lines, said{channel, line})
	}
	return lines
}

// erase drops all that was said under a name. Like rename, it is stored only by a checkpoint.
func (c chat) erase(name string) {
	for channel, lines := range c {
		c[channel] = slices.DeleteFunc(slices.Clone(lines), func(line Line) bool { return line.Name == name })
	}
}

func (c chat) rename(renamed map[string]string) {
	for channel, lines := range c {
		c[channel] = slices.Clone(lines)
		for i, line := range lines {
			c[channel][i].Name = cmp.Or(renamed[line.Name], line.Name)
		}
	}
}

// closePrivate forgets private talk, before its seats can change hands.
func (c chat) closePrivate() (hadAny bool) {
	channels := len(c)
	maps.DeleteFunc(c, func(channel game.Seats, _ []Line) bool { return channel != everyone })
	return len(c) < channels
}

// openChannels is the private ones that the game allows now.
func (t *Table) openChannels() []game.Seats {
	if t.room.Phase != inMatch {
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
	line := Line{Seat: at, Name: t.room.Seats[at].Name, Text: Tidy(remark.Text), Phrase: remark.Phrase}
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
	t.addLine(channel, line)
	return nil
}

func (t *Table) addLine(channel game.Seats, line Line) {
	if line.Number = 1; len(t.chat[channel]) > 0 {
		line.Number += t.chat[channel][len(t.chat[channel])-1].Number
	}
	t.write(op{Said: []said{{channel, line}}})
}

// announceRecovery tells everyone that a seat is now held by another device. The text is for a page that knows no notices.
func (t *Table) announceRecovery(at int) {
	t.addLine(everyone, Line{Seat: at, Name: t.room.Seats[at].Name, Notice: recovered, Text: "(This seat was recovered on a new device.)"})
}

// privateChannels is those that a seat is or was in.
func (t *Table) privateChannels(at int) (channels []Channel) {
	open := t.openChannels()
	known := append(make([]game.Seats, 0, smallTable), open...)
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
