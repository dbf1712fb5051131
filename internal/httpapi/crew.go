package httpapi

import (
	"sync"
	"sync/atomic"
)

// mostIdle is how many of a crew stay for the next job.
const mostIdle = 256

// crew lends large stacks. A goroutine keeps the stack of the deepest call that it has made, so
// thousands of sockets stay small only if their readers leave the tables' work to a few others.
type crew struct {
	jobs chan job
	idle atomic.Int32
}

type job struct {
	work func()
	done *sync.WaitGroup
}

// do returns when the work is done. It never waits for a free hand.
func (c *crew) do(work func()) {
	next := job{work, new(sync.WaitGroup)}
	next.done.Add(1)
	select {
	case c.jobs <- next:
	default:
		go c.serve(next)
	}
	next.done.Wait()
}

func (c *crew) serve(next job) {
	for {
		next.work()
		next.done.Done()
		if c.idle.Add(1) > mostIdle {
			c.idle.Add(-1)
			return
		}
		next = <-c.jobs
		c.idle.Add(-1)
	}
}
