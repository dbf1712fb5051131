package host

import (
	"time"

	"github.com/parlor/parlor/internal/table"
)

// Subscriber is a connection that hears a table. Its methods run under the table's lock, so they
// must not block or call the host.
type Subscriber interface {
	// Send queues a copy of a table.Message, which is JSON.
	Send(message []byte)
	// Drop ends the subscription from the table's side.
	Drop(why error)
}

// Subscribe sends a snapshot, and then every update, until cancel is called.
func (h *Host) Subscribe(id string, key table.Key, subscriber Subscriber) (cancel func(), err error) {
	err = h.with(id, nil, func(l *live) error {
		if err := l.table.Watch(key); err != nil {
			return err
		}
		l.publish()
		if l.subscribers == nil {
			l.subscribers = map[Subscriber]table.Key{}
		}
		l.subscribers[subscriber] = key
		subscriber.Send(l.table.Greeting(key, time.Now()))
		l.wake = time.Now()
		cancel = func() { l.unsubscribe(subscriber) }
		return nil
	})
	return cancel, err
}

func (l *live) unsubscribe(subscriber Subscriber) {
	// A table that has stopped or left has dropped its subscribers already.
	_, _ = l.run(func(l *live) error {
		if key, ok := l.subscribers[subscriber]; ok {
			delete(l.subscribers, subscriber)
			l.table.Unwatch(key)
			l.publish()
			l.wake = time.Now()
		}
		return nil
	})
}

func (l *live) publish() {
	l.table.Messages(func(message table.Outgoing) {
		for subscriber, key := range l.subscribers {
			switch {
			case key != message.To:
			case message.Refusal != nil:
				delete(l.subscribers, subscriber)
				subscriber.Drop(message.Refusal)
			default:
				subscriber.Send(message.Data)
			}
		}
	})
}

// greetAgain moves the subscribers to a table that has just been loaded again.
func (l *live) greetAgain() {
	for subscriber, key := range l.subscribers {
		if err := l.table.Watch(key); err != nil {
			delete(l.subscribers, subscriber)
			subscriber.Drop(err)
		}
	}
	l.publish()
	for subscriber, key := range l.subscribers {
		subscriber.Send(l.table.Greeting(key, time.Now()))
	}
}

func (l *live) dropAll(why error) {
	for subscriber := range l.subscribers {
		subscriber.Drop(why)
	}
	l.subscribers = nil
}
