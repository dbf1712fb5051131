package table_test

import (
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/table"
)

func TestBadRemarks(t *testing.T) {
	r := seated(t, 3)
	r.refused(table.BadToken, r.Chat(table.Nobody, table.Remark{Text: "psst"}))
	r.refused(table.BadSeat, r.Chat(r.keys[0], table.Remark{Text: "psst", Channel: []int{0, 99}}))
	for _, remark := range []table.Remark{
		{}, {Text: " \n"}, {Text: "both", Phrase: "hello"}, {Phrase: "<b>"},
		{Text: strings.Repeat("字", table.MaxRemark+1)}, {Text: "psst", Channel: []int{0, 1}},
	} {
		r.refused(table.BadChat, r.Chat(r.keys[0], remark))
	}
}

func TestChatKeepsItsLatestLines(t *testing.T) {
	r := seated(t, 2)
	r.watch(table.Nobody)
	for range table.KeptLines {
		r.ok(r.Chat(r.keys[0], table.Remark{Phrase: "hello"}))
	}
	r.ok(r.Chat(r.keys[1], table.Remark{Text: " <b>你好</b>\n"}))
	r.restart()
	lines := r.see(0).Chat[0].Lines
	want := table.Line{Number: table.KeptLines + 1, Seat: 1, Name: "someone 2", Text: "<b>你好</b>"}
	if len(lines) != table.KeptLines || lines[len(lines)-1] != want {
		t.Errorf("%d lines, the last of them %+v", len(lines), lines[len(lines)-1])
	}
}

func TestAPrivateChannelReachesOnlyItsMembers(t *testing.T) {
	r := seated(t, 3)
	r.act(0, "bid")
	r.act(1, "pass")
	r.act(2, "pass")
	r.act(0, "name 2")
	outsider, spectator := r.watch(r.keys[1]), r.watch(table.Nobody)
	outsider.heard = nil
	whisper := table.Remark{Text: "psst", Channel: []int{2, 0}}
	r.refused(table.BadChat, r.Chat(r.keys[1], whisper))
	r.ok(r.Chat(r.keys[0], whisper))
	if len(outsider.heard)+len(spectator.heard) > 0 || len(r.see(1).Chat) != 1 {
		t.Fatalf("others heard %v and %v", outsider.heard, spectator.heard)
	}

	r.act(2, "yield")
	r.refused(table.BadChat, r.Chat(r.keys[0], whisper))
	r.restart()
	if channel := r.see(2).Chat[1]; channel.Open || channel.Lines[0].Text != "psst" {
		t.Fatalf("the closed channel is %+v", channel)
	}

	// Whoever next sits in a member's seat must not read it.
	r.ok(r.End(r.keys[0]))
	r.ok(r.Seat(r.keys[0], table.Seating{Seat: 1, SwapWith: new(2)}))
	r.restart()
	if got := string(asJSON(r.see(1))); strings.Contains(got, "psst") {
		t.Errorf("after a swap of seats: %s", got)
	}
}
