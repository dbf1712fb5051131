package engine

import (
	"fmt"
	"runtime/debug"
)

// Panicked is a recovered panic as an error, with its stack.
func Panicked(cause any) error { return fmt.Errorf("panic: %v\n%s", cause, debug.Stack()) }

// catch turns a panic in a game's code into an error. Defer it.
func catch(name string, err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the game %s: %w", name, Panicked(cause))
	}
}
