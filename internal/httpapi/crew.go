package httpapi

import (
	"sync"
	"sync/atomic"

	"github.com/parlor/parlor/internal/host"
)

// mostIdle is how many of a crew stay for the next job.
const mostIdle = 256

// crew lends large stacks. A goroutine keeps the stack of the deepest call that it has made, so
// thousands of sockets stay small only if their readers leave the tables' work to a few others.
type crew struct {
	jobs chan *job
	idle atomic.Int32
}

// job can be done again and again. A reader that made one for each message would be charged a
// minimum share of the collector's work, and thousands of such shares stall the server.
type job struct {
	work func() error
	err  error
	done sync.WaitGroup
}

// do returns the work's error, or its panic as one. It never waits for a free hand.
func (c *crew) do(next *job) error {
	next.done.Add(1)
	select {
	case c.jobs <- next:
	default:
		go c.serve(next)
	}
	next.done.Wait()
	return next.err
}

func (c *crew) serve(next *job) {
	for {
		next.run()
		if c.idle.Add(1) > mostIdle {
			c.idle.Add(-1)
			return
		}
		next = <-c.jobs
		c.idle.Add(-1)
	}
}

func (j *job) run() {
	defer func() {
		if cause := recover(); cause != nil {
			j.err = host.Panicked(cause)
		}
		j.done.Done()
	}()
	j.err = j.work()
}
