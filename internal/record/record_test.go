package record_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/table/tabletest"
	"github.com/parlor/parlor/internal/testgames"
)

var keep = flag.String("keep", "", "write a record of each game to testdata/NAME, to be kept for good")

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// played is the record of a match among greedy bots.
func played(t testing.TB, name string, options game.Options, deal int) record.Record {
	return tabletest.Played(t, testgames.All, table.Setup{Game: name, Seats: slices.Repeat([]string{"greedy"}, 4), Options: options}, deal)
}

func twoHands(t testing.TB) []byte {
	data, err := json.MarshalIndent(played(t, "yixing", game.Options{"hands": 2}, table.WholeMatch), "", "  ")
	check(t, err)
	return data
}

func open(data []byte) (record.Verdict, error) {
	r, err := record.Read(bytes.NewReader(data))
	if err != nil {
		return record.Verdict{}, err
	}
	return record.Verify(testgames.All, r, game.Budget{})
}

func refused(t *testing.T, err error, code, cause string) {
	t.Helper()
	if !errors.Is(err, &game.Refusal{Code: code}) || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want %s with %q", err, code, cause)
	}
}

// The files in testdata were written by releases. They are never changed, and must always open.
func TestReleasedRecordsOpen(t *testing.T) {
	if *keep != "" {
		check(t, os.MkdirAll(filepath.Join("testdata", *keep), 0o755))
		for name, options := range map[string]game.Options{
			"yixing": {"hands": 2}, "outliar": {"games": 2}, "disland": {"extra_deck": true},
			"disland-party": {game.Preset: "party", "extra_deck": true, "games": 2},
		} {
			data, _ := json.Marshal(played(t, strings.TrimSuffix(name, "-party"), options, table.WholeMatch))
			check(t, os.WriteFile(filepath.Join("testdata", *keep, name+".json"), data, 0o644))
		}
	}
	files, _ := filepath.Glob("testdata/*/*.json")
	if len(files) < 3 {
		t.Fatalf("the kept records are %v", files)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		check(t, err)
		r, err := record.Read(bytes.NewReader(data))
		check(t, err)
		if _, err := record.Verify(testgames.All, r, game.Budget{}); err != nil {
			t.Errorf("%s: %v", file, err)
		}
		for _, deal := range r.Deals {
			if replay, err := record.ReplayOf(testgames.All, r, deal.Number, game.Viewer{Open: true}, game.Budget{}); err != nil || len(replay.Frames) < 5 {
				t.Errorf("%s, deal %d: %d frames, %v", file, deal.Number, len(replay.Frames), err)
			}
		}
	}
}

func TestARecordSavedAgainOpens(t *testing.T) {
	data := twoHands(t)
	var value any
	check(t, json.Unmarshal(data, &value))
	sorted, _ := json.MarshalIndent(value, "", "\t")
	var wide []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + string(data))) {
		wide = binary.LittleEndian.AppendUint16(wide, unit)
	}
	for name, saved := range map[string][]byte{
		"BOM and CRLF":         []byte("\ufeff" + strings.ReplaceAll(string(data), "\n", "\r\n") + "\r\n"),
		"sorted keys and tabs": sorted,
		"UTF-16":               wide,
	} {
		if verdict, err := open(saved); err != nil || verdict.Deals != 2 || verdict.Actions < 20 || !verdict.ActionsChecked {
			t.Errorf("%s: %+v, %v", name, verdict, err)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, bytes.Repeat([]byte(" "), len(p))), nil }

func TestAnUnreadableRecordNamesTheCauseAndThePlace(t *testing.T) {
	data := string(twoHands(t))
	for _, c := range []struct{ text, code, cause string }{
		{"", record.BadRecord, "empty"},
		{strings.Join(strings.Split(data, "\n")[:100], "\n"), record.BadRecord, "cut short: it ends at line 100"},
		{strings.Replace(data, `"game"`, `game`, 1), record.BadRecord, "not JSON at line 4, column 3"},
		{strings.Replace(data, `"rules": 1`, `"rules": "1"`, 1), record.BadRecord, `line 5, column 14, "rules" cannot be a JSON string`},
		{strings.Replace(data, `"seed": "`, `"seed": "f`, 1), record.BadRecord, "64 hex digits"},
		{strings.Replace(data, `"greedy"`, "\"\xc2\xe9\"", 1), record.BadRecord, "not UTF-8"},
		{`{"name": "parlor"}`, record.BadRecord, "no Parlor record"},
		{`{"format": "parlor-record", "version": 2, "deals": 7}`, record.NewerRecord, `"version" is 2`},
		{strings.Replace(data, `"rules": 1`, `"rules": 99`, 1), record.NewerRecord, `"rules" is 99`},
	} {
		_, err := open([]byte(c.text))
		refused(t, err, c.code, c.cause)
	}
	_, err := record.Read(io.MultiReader(strings.NewReader(data), endless{}))
	refused(t, err, record.LargeRecord, "32 MiB")
}

func TestAnAlteredRecordNamesTheCauseAndThePlace(t *testing.T) {
	data := twoHands(t)
	discard := func(r *record.Record) *record.Step {
		steps := r.Deals[1].Steps
		return &steps[slices.IndexFunc(steps, func(s record.Step) bool { return strings.HasPrefix(s.Action, "discard") })]
	}
	for cause, alter := range map[string]func(*record.Record){
		"deal 2: its seed does not match": func(r *record.Record) { r.Deals[1].Seed[0]++ },
		"deal 2, step 1: the shuffle":     func(r *record.Record) { r.Deals[1].Seed, r.Deals[1].Hash = r.Deals[0].Seed, r.Deals[0].Hash },
		`"win" was not legal`:             func(r *record.Record) { discard(r).Action = "win" },
		"not what the action gives":       func(r *record.Record) { discard(r).Events[0] = []byte(`{"kind":"end"}`) },
		"had yet to answer":               func(r *record.Record) { discard(r).Seat, discard(r).Action = nil, "" },
		"there is no seat 9":              func(r *record.Record) { discard(r).Seat = new(9) },
		"deal 1, step 2: the game's own":  func(r *record.Record) { r.Deals[0].Steps[1].Events = nil },
		"deal 2: it stops before its end": func(r *record.Record) { r.Deals[1].Steps = r.Deals[1].Steps[:9] },
		"the match goes on after it":      func(r *record.Record) { r.Deals = r.Deals[:1] },
		"deal 1: it is missing":           func(r *record.Record) { r.Deals = r.Deals[1:] },
		"it has no deals":                 func(r *record.Record) { r.Deals = nil },
		`its "scores" are`:                func(r *record.Record) { r.Scores[0]++ },
		`its "ending" cannot be`:          func(r *record.Record) { r.Ending = record.Abandoned },
	} {
		r, err := record.Read(bytes.NewReader(data))
		check(t, err)
		alter(&r)
		_, err = record.Verify(testgames.All, r, game.Budget{})
		refused(t, err, record.AlteredRecord, cause)
	}
}

// revised is a game whose rules have been corrected since.
type revised struct{ engine.Game }

func (revised) Revision() int { return 99 }

func TestAnOlderRevisionHasOnlyItsShufflesChecked(t *testing.T) {
	games, r := engine.Catalog{revised{testgames.All[0]}}, played(t, "yixing", game.Options{"hands": 2}, table.WholeMatch)
	for i, step := range r.Deals[0].Steps {
		if step.Action != "" {
			r.Deals[0].Steps[i].Action = "an action that is no longer legal"
		}
	}
	if verdict, err := record.Verify(games, r, game.Budget{}); err != nil || verdict.ActionsChecked {
		t.Errorf("got %+v, %v", verdict, err)
	}
	if replay, err := record.ReplayOf(games, r, 1, game.Viewer{}, game.Budget{}); err != nil || len(replay.Frames) < 20 {
		t.Errorf("%d frames, %v", len(replay.Frames), err)
	}
	r.Deals[0].Seed, r.Deals[0].Hash = r.Deals[1].Seed, r.Deals[1].Hash
	_, err := record.Verify(games, r, game.Budget{})
	refused(t, err, record.AlteredRecord, "the shuffle")
}

func TestOneDealVerifiesAlone(t *testing.T) {
	if verdict, err := record.Verify(testgames.All, played(t, "yixing", game.Options{"hands": 3}, 2), game.Budget{}); err != nil || verdict.Ending != record.Excerpt {
		t.Errorf("got %+v, %v", verdict, err)
	}
}

// BenchmarkJump is the server's side of a jump to another hand of a four-round match, at its
// worst: with the whole record sent.
func BenchmarkJump(b *testing.B) {
	whole := played(b, "yixing", game.Options{"rounds": 4}, table.WholeMatch)
	data, _ := json.Marshal(whole)
	for n := 0; b.Loop(); n++ {
		r, err := record.Read(bytes.NewReader(data))
		check(b, err)
		_, err = record.ReplayOf(testgames.All, r, 1+n%len(whole.Deals), game.Viewer{Open: true}, game.Budget{})
		check(b, err)
	}
}
