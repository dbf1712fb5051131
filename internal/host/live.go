package host

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/table"
)

const (
	// idleTime is how long a table that nobody watches or waits for stays in memory.
	idleTime = time.Minute
	// retryTime is the wait before a table tries its own moves again after a failed write.
	retryTime = time.Second
)

// live is a table in memory. It has no goroutine of its own: whoever brings an input drives it.
type live struct {
	host *Host
	id   string

	mu          sync.Mutex
	table       *table.Table
	subscribers map[Subscriber]table.Key
	timer       *time.Timer
	// wake is when the table next needs a step, and zero for never.
	wake     time.Time
	lastUsed time.Time
	// stopped is set by a panic, and holds until the table has been idle long enough to leave.
	stopped bool
	retired bool
}

// run does not run work on a table that has left memory.
func (l *live) run(work func(*live) error) (ran bool, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.retired {
		return false, nil
	}
	if l.stopped {
		return true, errStopped
	}
	defer func() {
		if cause := recover(); cause != nil {
			l.stop(fmt.Errorf("%v\n%s", cause, debug.Stack()))
			ran, err = true, errStopped
		}
		l.lastUsed = time.Now()
		l.setTimer()
	}()
	if l.table == nil {
		if err := l.load(); err != nil {
			return true, err
		}
		l.wake = time.Now()
	}
	return true, work(l)
}

func (l *live) load() error {
	pages, err := l.host.pages(context.Background(), l.id, LatestMatch)
	if err == nil && len(pages) == 0 {
		err = errNoTable
	}
	if err != nil {
		l.retire(err)
		return err
	}
	if l.table, err = table.Load(l.host.env, pages); err != nil {
		l.stop(err)
		return errStopped
	}
	return nil
}

// step does what is due, stores it, and only then lets anyone hear of it.
func (l *live) step() error {
	work := l.table.Step(time.Now())
	if err := l.save(work.Pages); err != nil {
		l.host.log.Error("cannot store a move", tableAttr(l.id), "error", err)
		l.rollBack()
		return errStore
	}
	l.publish()
	for _, job := range work.Jobs {
		go l.think(l.table, job)
	}
	l.wake = work.Wake
	return nil
}

// save takes no request's context: a write that has begun is seen through, whoever hangs up.
func (l *live) save(pages []table.Page) error {
	switch {
	case len(pages) == 0:
		return nil
	case pages[0].Seq == 0:
		return l.host.store.Create(context.Background(), l.id, pages)
	default:
		return l.host.store.Append(context.Background(), l.id, pages)
	}
}

// rollBack returns to what is stored, which is all that anyone has been told.
func (l *live) rollBack() {
	if l.load() == nil {
		l.greetAgain()
		l.wake = time.Now().Add(retryTime)
	}
}

func (l *live) stop(cause error) {
	l.host.log.Error("a table has stopped", tableAttr(l.id), "error", cause)
	l.stopped, l.table, l.wake = true, nil, time.Time{}
	l.dropAll(errStopped)
}

func (l *live) setTimer() {
	when := l.wake
	if when.IsZero() && len(l.subscribers) == 0 {
		when = l.lastUsed.Add(idleTime)
	}
	switch {
	case l.retired:
	case when.IsZero() && l.timer != nil:
		l.timer.Stop()
	case when.IsZero():
	case l.timer == nil:
		l.timer = time.AfterFunc(time.Until(when), l.tick)
	default:
		l.timer.Reset(time.Until(when))
	}
}

func (l *live) tick() {
	l.mu.Lock()
	if !l.retired && l.wake.IsZero() && len(l.subscribers) == 0 && time.Since(l.lastUsed) >= idleTime {
		l.retire(nil)
	}
	l.mu.Unlock()
	// A failed step has logged itself and arranged its own retry.
	_, _ = l.run((*live).step)
}

// retire takes the table out of memory.
func (l *live) retire(why error) {
	l.retired = true
	l.dropAll(why)
	if l.timer != nil {
		l.timer.Stop()
	}
	l.host.mu.Lock()
	delete(l.host.tables, l.id)
	l.host.mu.Unlock()
}
