package arena

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/testgames"
)

// keepLine adds a line to a file, and asks for results.
func keepLine(log string, line []byte, question engine.Question) {
	file, err := os.OpenFile(log, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		panic(err)
	}
	defer file.Close()
	if fmt.Fprintf(file, "%s\n", line); question.Legal != nil {
		fmt.Printf("{\"action\": %q, \"results\": true}\n", question.Legal[len(line)%len(question.Legal)])
	}
}

// saved opens a folder's records, by deal and then by the challenger's seat.
func saved(t *testing.T, folder string) (names []string, records []record.Record) {
	t.Helper()
	names, _ = filepath.Glob(filepath.Join(folder, "*"))
	for _, name := range names {
		data, _ := os.ReadFile(name)
		r, err := record.Read(bytes.NewReader(data))
		if err != nil {
			t.Fatal(name, err)
		}
		records = append(records, r)
	}
	return names, records
}

func TestASavedGameExportsWhatItsProgramWasSent(t *testing.T) {
	for _, g := range testgames.All {
		for _, talk := range []bool{false, true} {
			log := filepath.Join(t.TempDir(), "lines")
			one := trial(g, outside("logging "+log), g.StandIn(), 2)
			one.Workers, one.Talk, one.Save = 1, talk, t.TempDir()
			result := run(t, one)
			data, _ := os.ReadFile(log)
			sent := strings.Split(strings.TrimSpace(string(data)), "\n")
			next := func() gjson.Result {
				line := gjson.Parse(sent[0])
				sent = sent[1:]
				return line
			}
			names, records := saved(t, one.Save)
			total := 0.0
			for i, r := range records {
				seat := i % one.Players
				err := record.Export(testgames.All, r, func(example record.Example) error {
					if example.Reward != r.Scores[example.Seat] || !slices.Contains(example.Legal, example.Action) {
						t.Fatalf("%s: %+v", names[i], example)
					}
					if example.Seat != seat {
						return nil
					}
					exported, _ := json.Marshal(example)
					const fields = "{game,seat,view,legal}"
					if got, want := gjson.GetBytes(exported, fields).Raw, next(); got != want.Get(fields).Raw {
						t.Fatalf("%s exports\n%s\nand the bot was sent\n%s", names[i], got, want.Raw)
					} else if example.Talk != nil && gjson.GetBytes(exported, "talk").Raw != want.Get("talk").Raw {
						t.Fatalf("%s exports other talk than %s", names[i], want.Get("talk").Raw)
					}
					return nil
				})
				told := next()
				if total += r.Scores[seat]; err != nil || told.Get("result.points").Num != r.Scores[seat] || told.Get("legal").Exists() {
					t.Fatalf("%s has scores %v, and the bot was told %s: %v", names[i], r.Scores, told.Get("result"), err)
				}
				if r.Players[seat].Bot != record.Program || strings.Contains(names[i], "-won-") != (r.Scores[seat] > 0) {
					t.Errorf("%s has players %v and scores %v", names[i], r.Players, r.Scores)
				}
			}
			if len(sent) > 0 || len(records) != result.Games || math.Abs(total/float64(result.Games)-result.Mean) > 1e-9 {
				t.Errorf("%s: %d records give %v, with %d lines over, for %+v", g.Name(), len(records), total, len(sent), result)
			}
		}
	}
}

func TestAMixedFieldSharesTheSeatsEvenly(t *testing.T) {
	mixed := trial(testgames.All[0], "normal", "", 2)
	mixed.Field, mixed.Save = []string{"greedy", "random"}, t.TempDir()
	run(t, mixed)
	_, records := saved(t, mixed.Save)
	seats := map[string]int{}
	for _, r := range records {
		for _, player := range r.Players {
			seats[player.Bot]++
		}
	}
	if want := map[string]int{"normal": 8, "greedy": 12, "random": 12}; !reflect.DeepEqual(seats, want) {
		t.Errorf("the seats went %v, want %v", seats, want)
	}
}

func TestARoundRobinRanksItsPairings(t *testing.T) {
	all := RoundRobin{trial(testgames.All[0], "", "", 40)}
	all.Field = []string{"random", "normal", "greedy"}
	standings, err := all.Run(t.Context())
	if err != nil || len(standings) != 3 || standings[0].Mean < standings[1].Mean || standings[2].Bot != "random" {
		t.Fatalf("%+v, %v", standings, err)
	}
	last, alone := standings[2], run(t, trial(testgames.All[0], "random", "greedy", 40))
	if last.Among["greedy"].Mean != alone.Mean || math.Abs(2*last.Mean-alone.Mean-last.Among["normal"].Mean) > 1e-9 {
		t.Errorf("random has %+v, and alone among greedy %+v", last, alone)
	}
}
