package catalog_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/catalog"
)

func TestEveryGameHasTheBotsThatThePageAndTheArenaAskFor(t *testing.T) {
	for _, kind := range catalog.Games {
		for _, bot := range []string{"random", "greedy", "easy", "normal", "hard"} {
			if err := kind.CheckBot(bot); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestGamesDoNotImportEachOther(t *testing.T) {
	const games = "../games"
	check(t, fs.WalkDir(os.DirFS(games), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join(games, name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		own, _, _ := strings.Cut(name, "/")
		for _, imported := range file.Imports {
			_, rest, isGame := strings.Cut(strings.Trim(imported.Path.Value, `"`), "/internal/games/")
			if other, _, _ := strings.Cut(rest, "/"); isGame && other != own {
				t.Errorf("%s imports %s", name, other)
			}
		}
		return nil
	}))
}
