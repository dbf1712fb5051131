package sqlite

import (
	"context"
	"encoding/json"
	"flag"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/table/tabletest"
	"github.com/parlor/parlor/internal/testgames"
)

// An anchor is a database as some release wrote it. Once released, it is never written again:
//
//	go test ./internal/store/sqlite -run Anchor -write-anchor NAME
var writeAnchor = flag.String("write-anchor", "", "write testdata/anchors/`NAME` with the present code")

const anchors, manifestName = "testdata/anchors", "tables.json"

// anchored is a stored table, and what its release said of it.
type anchored struct {
	ID, Token string
	Facts     any
}

type sitting struct {
	*testing.T
	*runner.Runner
	anchored
}

func hosting(t *testing.T, folder string, use func(*testing.T, *runner.Runner, *Store)) {
	synctest.Test(t, func(t *testing.T) {
		store := open(t, folder)
		defer store.Close()
		h := runner.New(testgames.All, store, slog.New(slog.NewTextHandler(t.Output(), nil)))
		defer h.Close()
		use(t, h, store)
	})
}

func (s sitting) see() table.Snapshot {
	// Long enough for every bot to have played.
	time.Sleep(time.Second)
	seen, err := s.Snapshot(s.ID, table.KeyOf(s.Token))
	check(s, err)
	return seen
}

func (s sitting) give(order table.Order) any {
	reply, err := s.Give(s.Context(), s.ID, table.KeyOf(s.Token), order)
	check(s, err)
	return reply
}

// play answers so many prompts, or until the match is over.
func (s sitting) play(prompts int) {
	for range prompts {
		seen := s.see()
		if seen.Status == table.StatusOver {
			return
		}
		answer := table.Answer{Prompt: seen.Prompt.ID, Action: seen.Prompt.Legal[seen.Prompt.ID%len(seen.Prompt.Legal)]}
		s.give(table.Answering(answer))
	}
}

// facts leaves out the view, which a later release may draw differently.
func (s sitting) facts() (facts any) {
	seen := s.see()
	known := map[string]any{
		"status": seen.Status, "code": seen.Code, "seats": seen.Seats, "options": seen.Options,
		"deal": seen.Deal, "prompt": seen.Prompt, "scores": seen.Scores, "chat": seen.Chat,
	}
	if seen.Status == table.StatusOver {
		record, err := s.Record(s.Context(), s.ID, table.LatestMatch, table.WholeMatch)
		check(s, err)
		known["record"] = record
	}
	data, err := json.Marshal(known)
	check(s, err)
	check(s, json.Unmarshal(data, &facts))
	return facts
}

const wholeMatch = 10_000

var shortMatch = game.Options{"games": 1, "hands": 2}

// anchorTables makes three tables of each game: in the lobby, in play, and over.
func anchorTables(t *testing.T, h *runner.Runner) (tables []anchored) {
	for _, kind := range testgames.All {
		info, err := kind.Describe(0)
		check(t, err)
		seats, length := slices.Repeat([]string{"greedy"}, info.Seats), game.Options{}
		seats[0] = table.Human
		for _, option := range info.Options {
			if short, ok := shortMatch[option.Name]; ok {
				length[option.Name] = short
			}
		}
		for _, prompts := range []int{0, 2, wholeMatch} {
			id, err := h.Create(t.Context(), table.Setup{
				Game: kind.Name(), Seats: seats, Options: length, Pace: table.PaceInstant, Autostart: new(prompts > 0),
			})
			check(t, err)
			s := sitting{t, h, anchored{ID: id}}
			s.Token = s.give(tabletest.Order("join", table.Joining{Name: "小明"})).(table.Joined).Token
			s.give(tabletest.Order("chat", table.Remark{Text: "よろしく"}))
			s.play(prompts)
			s.Facts = s.facts()
			tables = append(tables, s.anchored)
		}
	}
	return tables
}

func writeNewAnchor(t *testing.T, anchor string) {
	folder := t.TempDir()
	check(t, os.RemoveAll(anchor))
	check(t, os.MkdirAll(anchor, 0o755))
	hosting(t, folder, func(t *testing.T, h *runner.Runner, _ *Store) {
		manifest, err := json.Marshal(anchorTables(t, h))
		check(t, err)
		check(t, os.WriteFile(filepath.Join(anchor, manifestName), append(manifest, '\n'), 0o644))
	})
	check(t, os.WriteFile(filepath.Join(anchor, FileName), contents(t, folder)[FileName], 0o644))
}

// addedFields lets a later release say more than the anchor's did.
var addedFields = cmp.FilterPath(func(path cmp.Path) bool {
	field, ok := path.Last().(cmp.MapIndex)
	if !ok {
		return false
	}
	then, _ := field.Values()
	return !then.IsValid()
}, cmp.Ignore())

func TestEveryAnchorOpensWholeAndPlaysOn(t *testing.T) {
	if *writeAnchor != "" {
		writeNewAnchor(t, filepath.Join(anchors, *writeAnchor))
	}
	releases, err := os.ReadDir(anchors)
	check(t, err)
	// Each is opened twice: its tables are packed when they are asked for, or in the background.
	for i, release := range slices.Repeat(releases, 2) {
		packedFirst := i >= len(releases)
		folder := t.TempDir()
		check(t, os.CopyFS(folder, os.DirFS(filepath.Join(anchors, release.Name()))))
		var tables []anchored
		check(t, json.Unmarshal(contents(t, folder)[manifestName], &tables))
		hosting(t, folder, func(t *testing.T, h *runner.Runner, store *Store) {
			if check(t, h.Recount(t.Context())); h.Stats().Stored != len(tables) {
				t.Errorf("%s has %d tables, want %d", release.Name(), h.Stats().Stored, len(tables))
			}
			tending, stop := context.WithCancel(t.Context())
			defer stop()
			if packedFirst {
				go h.CleanUp(tending, 0)
				time.Sleep(time.Minute / 2)
				if left, err := store.Unpacked(t.Context()); len(left) > 0 || err != nil {
					t.Errorf("%s is left with %v unpacked: %v", release.Name(), left, err)
				}
			}
			for _, stored := range tables {
				s := sitting{t, h, stored}
				if diff := cmp.Diff(stored.Facts, s.facts(), addedFields); diff != "" {
					t.Errorf("table %s of %s has changed:\n%s", s.ID, release.Name(), diff)
				}
				if s.see().Status == table.StatusWaiting {
					s.give(tabletest.Order("start", table.MatchOrder{}))
				}
				s.play(wholeMatch)
				_, err := h.Record(t.Context(), s.ID, table.LatestMatch, table.WholeMatch)
				check(t, err)
			}
		})
	}
}
