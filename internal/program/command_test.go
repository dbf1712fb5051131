package program

import (
	"strings"
	"testing"
)

func TestAWindowsPathStaysAsTyped(t *testing.T) {
	for separator, want := range map[rune]string{
		'\\': `python3|examples\bot.py|C:\My bots\|a\|b`,
		'/':  `python3|examplesbot.py|C:\My bots\|a b`,
	} {
		words, err := splitCommand(`exec:python3 examples\bot.py 'C:\My bots\' a\ b`, separator)
		if got := strings.Join(words, "|"); err != nil || got != want {
			t.Errorf("with %c, the command is %s, %v; want %s", separator, got, err, want)
		}
	}
}

func TestAShortNameShowsNoFolderAndNoArgument(t *testing.T) {
	for bot, want := range map[string]string{
		"hard:cautious": "hard:cautious", "exec:/opt/bots/pip command.go": "pip", "exec:python3 -u ../../examples/bot.py secret": "bot.py",
	} {
		if got := ShortName(bot); got != want {
			t.Errorf("%s is called %s, want %s", bot, got, want)
		}
	}
}
