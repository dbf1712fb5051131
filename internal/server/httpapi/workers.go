package httpapi

import (
	"sync"

	"github.com/parlor/parlor/internal/engine"
)

// mostIdle is how many workers stay for the next task.
const mostIdle = 1024

// workers is a pool of goroutines with large stacks. A goroutine keeps the stack of the deepest call that it has made, so
// thousands of sockets stay small only if their readers leave the tables' work to a few others.
// That saves a quarter of a table's memory.
type workers struct {
	mu sync.Mutex
	// idle is a stack, since the goroutine that worked last is still in the cache.
	idle []chan task
}

type task interface{ run() }

// start never waits for a free worker.
func (w *workers) start(next task) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if n := len(w.idle); n > 0 {
		w.idle[n-1] <- next
		w.idle = w.idle[:n-1]
	} else {
		go w.serve(next)
	}
}

func (w *workers) serve(next task) {
	for tasks := make(chan task, 1); next != nil; next = <-tasks {
		next.run()
		w.mu.Lock()
		stays := len(w.idle) < mostIdle
		if stays {
			w.idle = append(w.idle, tasks)
		}
		if w.mu.Unlock(); !stays {
			return
		}
	}
}

// job is a task that someone waits for. It can be done again and again, so a reader allocates nothing.
type job struct {
	work func() error
	err  error
	done sync.WaitGroup
}

// do returns the work's error, or its panic as one.
func (w *workers) do(next *job) error {
	next.done.Add(1)
	w.start(next)
	next.done.Wait()
	return next.err
}

func (j *job) run() {
	defer func() {
		if cause := recover(); cause != nil {
			j.err = engine.Panicked(cause)
		}
		j.done.Done()
	}()
	j.err = j.work()
}
