package table

import (
	"encoding/json"
	"strconv"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/patch"
)

// feed is the stream of messages to one viewer, shared by all of its connections. It counts only
// what that viewer was sent, so a gap never shows that something happened in secret.
type feed struct {
	connections int
	seq         int
	// last is the snapshot that the viewer holds.
	last *Snapshot
	told []any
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
	if t.feeds[key] == nil {
		t.feeds[key] = &feed{}
	}
	t.feeds[key].connections++
	return nil
}

// Unwatch undoes a Watch.
func (t *Table) Unwatch(key Key) {
	if f := t.feeds[key]; f != nil {
		if f.connections--; f.connections == 0 {
			delete(t.feeds, key)
		}
	}
}

// Greeting is the snapshot Message that a watching viewer's next update builds on.
func (t *Table) Greeting(key Key, now time.Time) []byte {
	f := t.feeds[key]
	data, err := json.Marshal(Message{Type: "snapshot", Seq: f.seq, Now: now.UnixMilli(), Table: f.last})
	must(err)
	return data
}

func (t *Table) tell(event game.Event) {
	for key, f := range t.feeds {
		if told := t.play.match.Tell(event, t.viewerOf(key)); told != nil {
			f.told = append(f.told, told)
		}
	}
}

var scratch = sync.Pool{New: func() any { return new([]byte) }}

// Messages hands send one update for each viewer for whom something has changed. Its Data lasts only
// until send returns.
func (t *Table) Messages(send func(Outgoing)) {
	if len(t.feeds) == 0 {
		return
	}
	common, buffer := t.common(), scratch.Get().(*[]byte)
	defer scratch.Put(buffer)
	for key, f := range t.feeds {
		if err := t.admit(key); err != nil {
			delete(t.feeds, key)
			send(Outgoing{To: key, Refusal: err})
		} else if data := f.update((*buffer)[:0], t.snapshot(common, t.viewerOf(key))); data != nil {
			*buffer = data
			send(Outgoing{To: key, Data: data})
		}
	}
}

// update writes its Message by hand, because the patch is already JSON.
func (f *feed) update(to []byte, current *Snapshot) []byte {
	last, told := f.last, f.told
	f.last, f.told = current, nil
	if last == nil {
		f.seq = 1
		return nil
	}
	head := strconv.AppendInt(append(to, `{"type":"update","seq":`...), int64(f.seq+1), 10)
	head = append(head, `,"patch":[`...)
	data := patch.Append(head, last, current)
	if len(data) == len(head) && told == nil {
		return nil
	}
	f.seq++
	if data = append(data, ']'); told != nil {
		data = patch.AppendJSON(append(data, `,"events":`...), &told)
	}
	return append(data, '}')
}
