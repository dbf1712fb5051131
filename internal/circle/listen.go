package circle

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

var errStopping = game.Refuse(runner.TryAgain, "the server is stopping; try again")

// listener is a member's socket.
type listener struct {
	runner.Subscriber
	key table.Key
	seq int
}

// Listen counts the caller as present, and sends a Message now and after each change, until cancel is called.
func (s *Service) Listen(ctx context.Context, caller Caller, subscriber runner.Subscriber) (cancel func(), err error) {
	c, me, err := s.open(ctx, caller)
	if err != nil {
		return nil, err
	}
	leave, added := s.visit(caller.Circle, visit{me.ID, onPage}), &listener{Subscriber: subscriber, key: table.KeyOf(caller.Key)}
	s.mu.Lock()
	defer s.mu.Unlock()
	g := s.gatherings[caller.Circle]
	if g.listeners[added] = true; s.closed {
		added.Drop(errStopping)
	} else {
		added.send(c, c.news())
	}
	if s.loaded[caller.Circle] != c {
		// It has changed meanwhile, and the others may have been told already.
		g.stale = true
	}
	return func() {
		s.mu.Lock()
		delete(g.listeners, added)
		s.mu.Unlock()
		leave()
	}, nil
}

func (l *listener) send(c *loaded, news []News) {
	l.seq++
	l.Send(encode(Message{Type: "circle", Seq: l.seq, Now: time.Now().UnixMilli(), Name: c.Name, News: news}))
}

func (s *Service) tellSoon() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// tell sends to the listeners of each circle that has changed, here or on another node.
func (s *Service) tell(ctx context.Context) {
	var ids []string
	s.mu.Lock()
	for id, g := range s.gatherings {
		if len(g.listeners) > 0 {
			ids = append(ids, id)
		}
	}
	s.mu.Unlock()
	if len(ids) == 0 {
		return
	}
	// A store that cannot be read is logged by the requests that it fails.
	pulses, err := s.store.Pulses(ctx, ids)
	for i := 0; err == nil && i < len(ids); i++ {
		pulse, stored := pulses[ids[i]]
		s.mu.Lock()
		g := s.gatherings[ids[i]]
		due := g != nil && (g.stale || g.pulse != pulse || !stored)
		s.mu.Unlock()
		if due {
			s.tellGathering(ctx, ids[i], g, pulse)
		}
	}
}

func (s *Service) tellGathering(ctx context.Context, id string, g *gathering, pulse int64) {
	c, _, err := s.load(ctx, id)
	if _, final := errors.AsType[*game.Refusal](err); err != nil && !final {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if g.pulse, g.stale = pulse, false; err != nil {
		g.dropAll(err)
		return
	}
	news := c.news()
	for l := range g.listeners {
		// A key that neither holds nor has ended is newer than this version, and hears the next.
		if c.roster.Keys[l.key] != "" {
			l.send(c, news)
		} else if _, why := c.approved(l.key); c.whyEnded(l.key) != "" {
			l.Drop(why)
			delete(g.listeners, l)
		}
	}
}

func (g *gathering) dropAll(why error) {
	for l := range g.listeners {
		l.Drop(why)
	}
	clear(g.listeners)
}

// Close tells each listener to come back later.
func (s *Service) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	for _, g := range s.gatherings {
		g.dropAll(errStopping)
	}
}

func (s *Service) gathered() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.gatherings))
}
