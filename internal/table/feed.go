package table

import (
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/patch"
)

// feed is the stream of messages to one viewer, shared by all of its connections. It counts only
// what that viewer was sent, so a gap never shows that something happened in secret.
type feed struct {
	key         Key
	connections int
	seq         int
	// last is the snapshot that the viewer holds.
	last Snapshot
	told []any
	// inDeal says that last is of the deal on the table, so the next view can build on its view.
	inDeal bool
}

// Outgoing is a Message, as JSON, for every connection of one viewer.
type Outgoing struct {
	To   Key
	Data []byte
	// Refusal, instead of Data, ends those connections: their token no longer holds a seat.
	Refusal error
}

// Watch counts one more connection of a viewer. Send the pending Messages to the connections
// that were there before, then the Greeting to the new one, and Step soon: who is present matters.
func (t *Table) Watch(key Key) error {
	if err := t.admit(key); err != nil {
		return err
	}
	if t.feedOf(key) == nil {
		t.feeds = append(t.feeds, &feed{key: key})
	}
	t.feedOf(key).connections++
	return nil
}

// feedOf is nil for a viewer that has no connection.
func (t *Table) feedOf(key Key) *feed {
	for _, f := range t.feeds {
		if f.key == key {
			return f
		}
	}
	return nil
}

func (t *Table) connections(key Key) int {
	if f := t.feedOf(key); f != nil {
		return f.connections
	}
	return 0
}

func (t *Table) dropIdleFeeds() {
	t.feeds = slices.DeleteFunc(t.feeds, func(f *feed) bool { return f.connections == 0 })
}

// Unwatch undoes a Watch.
func (t *Table) Unwatch(key Key) {
	if f := t.feedOf(key); f != nil {
		f.connections--
		t.dropIdleFeeds()
	}
}

// Greeting is the snapshot Message that a watching viewer's next update builds on.
func (t *Table) Greeting(key Key, now time.Time) []byte {
	f := t.feedOf(key)
	return encode(Message{Type: "snapshot", Seq: f.seq, Now: now.UnixMilli(), Table: &f.last})
}

func (t *Table) tell(event engine.Event) {
	for _, f := range t.feeds {
		if told := t.play.match.Tell(event, t.viewerOf(f.key)); told != nil {
			f.told = append(f.told, told)
		}
	}
}

// scratch is the memory that updates are worked out in, shared by all tables so that it stays in the cache.
type scratch struct {
	data     []byte
	snapshot Snapshot
	// spare is a view that no feed holds any more.
	spare any
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// Messages hands send one update for each viewer for whom something has changed. Its Data lasts only
// until send returns.
func (t *Table) Messages(send func(Outgoing)) {
	reactions := t.reactions
	t.reactions = nil
	if len(t.feeds) == 0 {
		return
	}
	common, work := t.common(), scratches.Get().(*scratch)
	for _, f := range t.feeds {
		if err := t.admit(f.key); err != nil {
			f.connections = 0
			send(Outgoing{To: f.key, Refusal: err})
			continue
		}
		var last any
		// A match's end can open every secret.
		if f.inDeal && common.Status == StatusPlaying {
			last = f.last.View
		}
		t.snapshot(&work.snapshot, common, t.viewerOf(f.key), last, work.spare)
		data := f.update(work.data[:0], &work.snapshot, reactions)
		work.spare, f.last, f.inDeal = f.last.View, work.snapshot, true
		if f.told = slices.Delete(f.told, 0, len(f.told)); data != nil {
			work.data = data
			send(Outgoing{To: f.key, Data: data})
		}
	}
	scratches.Put(work)
	t.dropIdleFeeds()
}

// update writes its Message by hand, because the patch is already JSON.
func (f *feed) update(to []byte, current *Snapshot, reactions []Reacted) []byte {
	if f.seq == 0 {
		f.seq = 1
		return nil
	}
	head := strconv.AppendInt(append(to, `{"type":"update","seq":`...), int64(f.seq+1), 10)
	head = append(head, `,"patch":[`...)
	data := patch.Append(head, &f.last, current)
	if len(data) == len(head) && len(f.told) == 0 && len(reactions) == 0 {
		return nil
	}
	f.seq++
	if data = append(data, ']'); len(f.told) > 0 {
		data = patch.AppendJSON(append(data, `,"events":`...), &f.told)
	}
	if len(reactions) > 0 {
		data = append(append(data, `,"reactions":`...), encode(reactions)...)
	}
	return append(data, '}')
}
