package cluster

import (
	"crypto/rand"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/runner"
)

// Each end of a link speaks every beatEvery, so a lost frame soon shows as a gap, and a lost peer
// as silence.
const (
	beatEvery = 500 * time.Millisecond
	silence   = 2 * time.Second
)

// link joins a node that asks to a node that owns tables. Like a TCP connection, it delivers every
// frame in order or it ends, but it sends nothing twice: its calls are refused as "try again" and
// its subscribers dropped, and clients recover as they do from a restart.
type link struct {
	node     *Node
	id, peer string

	mu          sync.Mutex
	sent, heard int
	heardAt     time.Time
	ended       bool
	// The asking end's, by ref.
	refs        int
	replies     map[int]chan frame
	subscribers map[int]runner.Subscriber
	// The owning end's, by ref.
	cancels map[int]func()
}

// open adds a link. It needs the node's lock.
func (n *Node) open(id, peer string) *link {
	n.links[id] = &link{
		node: n, id: id, peer: peer, heardAt: time.Now(),
		replies: map[int]chan frame{}, subscribers: map[int]runner.Subscriber{}, cancels: map[int]func(){},
	}
	return n.links[id]
}

func (n *Node) linkTo(peer string) *link {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.dialled[peer] == nil {
		n.dialled[peer] = n.open(n.lease.Node()+"/"+rand.Text(), peer)
	}
	return n.dialled[peer]
}

func (n *Node) openLinks() []*link {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.Collect(maps.Values(n.links))
}

func (n *Node) beat() {
	for _, l := range n.openLinks() {
		l.mu.Lock()
		silent := time.Since(l.heardAt) > silence
		l.mu.Unlock()
		if silent {
			l.hangUp()
		} else {
			l.send(frame{Kind: beat})
		}
	}
}

// receive must not wait for a table, since every link's frames come through it.
func (n *Node) receive(message []byte) {
	var f frame
	if err := json.Unmarshal(message, &f); err != nil {
		n.log.Warn("cannot read a message from another node", "error", err)
		return
	}
	n.mu.Lock()
	l := n.links[f.Link]
	if l == nil && f.Seq == 1 && f.Kind != bye && strings.HasPrefix(f.Link, f.From+"/") {
		l = n.open(f.Link, f.From)
	}
	n.mu.Unlock()
	switch {
	case l == nil && f.Kind != bye:
		_ = n.post(f.From, frame{Link: f.Link, Kind: bye})
	case l == nil:
	case f.Kind == bye || !l.follows(f):
		l.hangUp()
	default:
		l.hear(f)
	}
}

func (n *Node) post(to string, f frame) error {
	f.From = n.lease.Node()
	message, err := json.Marshal(f)
	if err != nil {
		return err
	}
	return n.bus.Send(to, message)
}

// follows counts a frame as heard, and reports whether none was lost before it.
func (l *link) follows(f frame) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.heard, l.heardAt = l.heard+1, time.Now()
	return f.Seq == l.heard
}

// send may run under a table's lock.
func (l *link) send(f frame) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sent++
	f.Link, f.Seq = l.id, l.sent
	if !l.ended && l.node.post(l.peer, f) != nil {
		go l.hangUp()
	}
}

func (l *link) hangUp() {
	l.mu.Lock()
	again, replies, subscribers, cancels := l.ended, l.replies, l.subscribers, l.cancels
	l.ended, l.replies, l.subscribers, l.cancels = true, nil, nil, nil
	l.mu.Unlock()
	if again {
		return
	}
	n := l.node
	n.mu.Lock()
	delete(n.links, l.id)
	if n.dialled[l.peer] == l {
		delete(n.dialled, l.peer)
	}
	n.mu.Unlock()
	n.forgetOwners(func(_, owner string) bool { return owner == l.peer })
	// If this is lost, the peer hears silence.
	_ = n.post(l.peer, frame{Link: l.id, Kind: bye})
	for _, reply := range replies {
		reply <- frame{Refusal: errCutOff}
	}
	for _, subscriber := range subscribers {
		subscriber.Drop(errCutOff)
	}
	for _, cancel := range cancels {
		go cancel()
	}
}
