package program

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/shlex"
)

const execPrefix = "exec:"

// Is reports whether a bot's name stands for a program.
func Is(bot string) bool { return strings.HasPrefix(bot, execPrefix) }

// Check refuses a command that cannot be read.
func Check(bot string) error {
	_, err := commandOf(bot)
	return err
}

// ShortName is what to call a bot in front of others. For a program that is its script or its file, with no folders and no arguments.
func ShortName(bot string) string {
	words, err := commandOf(bot)
	if !Is(bot) || err != nil {
		return bot
	}
	if name := filepath.Base(words[0]); name != words[0] {
		return name
	}
	// A command from the PATH is often an interpreter.
	script := slices.IndexFunc(words[1:], func(word string) bool {
		file, err := os.Stat(word)
		return err == nil && !file.IsDir()
	})
	return filepath.Base(words[script+1])
}

func commandOf(bot string) ([]string, error) { return splitCommand(bot, os.PathSeparator) }

// splitCommand reads a command as a shell would. Where a backslash separates folders, it escapes nothing.
func splitCommand(bot string, separator rune) ([]string, error) {
	// No argument can hold a zero byte, so one can stand for the separator meanwhile.
	words, err := shlex.Split(strings.ReplaceAll(strings.TrimPrefix(bot, execPrefix), string(separator), "\x00"))
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, "\x00", string(separator))
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot split %q into words: %w", bot, err)
	case len(words) == 0:
		return nil, fmt.Errorf("%q names no command", bot)
	}
	return words, nil
}
