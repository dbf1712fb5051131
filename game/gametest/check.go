package gametest

import (
	"errors"
	"fmt"
	"runtime"
	"sync"

	"github.com/parlor/parlor/internal/engine"
)

// reporter is what a check needs of a testing.T.
type reporter interface {
	Helper()
	Skip(args ...any)
	Errorf(format string, args ...any)
	Fatal(args ...any)
	Fatalf(format string, args ...any)
}

type check struct {
	name string
	body func(reporter)
}

// run turns a panic into a failure, so that the other checks go on.
func (c check) run(t reporter) {
	defer func() {
		if cause := recover(); cause != nil {
			t.Fatal(engine.Panicked(cause))
		}
	}()
	c.body(t)
}

// collect runs the check, and returns its failures.
func (c check) collect() error {
	found := &collector{name: c.name}
	var running sync.WaitGroup
	running.Go(func() { c.run(found) })
	running.Wait()
	return errors.Join(found.failures...)
}

// collector is a reporter that keeps failures. Like a test, it stops a check by ending its goroutine.
type collector struct {
	name     string
	failures []error
}

func (*collector) Helper()             {}
func (*collector) Skip(...any)         { runtime.Goexit() }
func (c *collector) Fatal(args ...any) { c.Fatalf("%s", fmt.Sprint(args...)) }

func (c *collector) Errorf(format string, args ...any) {
	c.failures = append(c.failures, fmt.Errorf("%s: %s", c.name, fmt.Sprintf(format, args...)))
}

func (c *collector) Fatalf(format string, args ...any) {
	c.Errorf(format, args...)
	runtime.Goexit()
}
