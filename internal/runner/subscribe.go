package runner

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/parlor/parlor/internal/table"
)

// Subscriber is a connection that hears a table. Its methods run under the table's lock, so they
// must not block or call the runner.
type Subscriber interface {
	// Send queues a copy of a table.Message, which is JSON.
	Send(message []byte)
	// Drop ends the subscription from the table's side.
	Drop(why error)
}

type subscription struct {
	Subscriber
	// key is the viewer's, and shown the one that the connection came with.
	key, shown table.Key
}

// Subscribe sends a snapshot, and then every update, until cancel is called.
func (r *Runner) Subscribe(ctx context.Context, id string, key table.Key, subscriber Subscriber) (cancel func(), err error) {
	err = r.withKey(id, key, func(l *liveTable, who table.Identity) error {
		if err := l.table.Watch(who.Viewer); err != nil {
			return err
		}
		l.publish()
		added := subscription{subscriber, who.Viewer, key}
		l.subscribers = append(l.subscribers, added)
		if cancel = func() { l.unsubscribe(added) }; who.Key.Member() != "" {
			leave := r.Circles.Visit(l.table.Circle(), who.Key.Member())
			cancel = func() { l.unsubscribe(added); leave() }
		}
		subscriber.Send(l.table.Greeting(who.Viewer, time.Now()))
		l.wake, l.client = time.Now(), cmp.Or(l.client, ClientOf(ctx))
		return nil
	})
	return cancel, err
}

func (l *liveTable) unsubscribe(s subscription) {
	// A table that has stopped or left has dropped its subscribers already.
	_, _ = l.run(func(l *liveTable) error {
		if at := slices.Index(l.subscribers, s); at >= 0 {
			l.subscribers = slices.Delete(l.subscribers, at, at+1)
			l.table.Unwatch(s.key)
			l.publish()
			l.wake = time.Now()
		}
		return nil
	})
}

func (l *liveTable) publish() {
	l.table.Messages(func(message table.Outgoing) {
		l.subscribers = slices.DeleteFunc(l.subscribers, func(s subscription) (dropped bool) {
			switch {
			case s.key != message.To:
			case message.Refusal != nil:
				s.Drop(message.Refusal)
				return true
			default:
				s.Send(message.Data)
			}
			return false
		})
	})
}

// greetAgain moves the subscribers to a table that has just been loaded again.
func (l *liveTable) greetAgain() {
	l.subscribers = slices.DeleteFunc(l.subscribers, func(s subscription) (dropped bool) {
		err := l.table.Watch(s.key)
		if err != nil {
			s.Drop(err)
		}
		return err != nil
	})
	l.publish()
	for _, s := range l.subscribers {
		s.Send(l.table.Greeting(s.key, time.Now()))
	}
}

func (l *liveTable) dropAll(why error) {
	for _, s := range l.subscribers {
		s.Drop(why)
	}
	l.subscribers = nil
}
