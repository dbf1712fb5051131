//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/parlortest"
)

func TestMain(m *testing.M) { os.Exit(parlortest.Suite{M: m}.Run()) }

// load runs the generator against the real program, and reads its last line into report.
func load(t *testing.T, args string, report any) error {
	t.Helper()
	var out bytes.Buffer
	cmd := command()
	cmd.SetOut(&out)
	cmd.SilenceErrors = true
	cmd.SetArgs(append(strings.Fields(args), "--parlor", parlortest.Build(t)))
	if err := cmd.ExecuteContext(t.Context()); err != nil {
		return err
	}
	lines := bytes.Split(bytes.TrimSpace(out.Bytes()), []byte("\n"))
	return json.Unmarshal(lines[len(lines)-1], report)
}

func TestCompareMeasuresParlorAlone(t *testing.T) {
	effort.Whole(t)
	var report struct {
		Ratio   *float64 `json:"cpu_vs_colyseus"`
		Systems map[string]figures
	}
	if err := load(t, "compare --only parlor --tables 3 --warm-up 50ms --time 50ms --few 1 --many 3 --settle 1ms", &report); err != nil {
		t.Fatal(err)
	}
	if got := report.Systems["parlor"]; got.Actions == 0 || got.FewMB == 0 || got.ManyMB == 0 || report.Ratio != nil {
		t.Errorf("the report is %+v", report)
	}
}

func TestScalePlaysCrowdsAndWholeHands(t *testing.T) {
	effort.Whole(t)
	var report scaleReport
	err := load(t, "scale --few 1 --many 3 --every 5ms --warm-up 50ms --time 50ms --soak 50ms --drain 5ms --match-tables 2 --hands 3", &report)
	if err != nil {
		t.Fatal(err)
	}
	if large := report.Crowds[1]; large.Tables != 3 || large.P50Millis <= 0 || large.P99Millis < large.P50Millis {
		t.Errorf("the large crowd is %+v", large)
	}
	if soaked := report.Soak[2]; soaked.Tables != 3 || soaked.Sockets != 3*seats || soaked.HeapMB == 0 {
		t.Errorf("after the soak: %+v", soaked)
	}
	if report.FirstHands.Actions < 2*seats || report.LastHands.Actions < 2*seats {
		t.Errorf("the match is %+v and %+v", report.FirstHands, report.LastHands)
	}
}

func TestStallSendsEveryUploadBesideATable(t *testing.T) {
	effort.Whole(t)
	var report stallReport
	if err := load(t, "stall --reviewers 1 --bot-tables 1 --deals 1 --time 500ms", &report); err != nil {
		t.Fatal(err)
	}
	if len(report.Uploads) != 8 || report.Uploads[0].Status != 413 || report.QuietMillis == 0 || report.BusyMillis == 0 || report.PeakMB == 0 {
		t.Errorf("the report is %+v", report)
	}
}

func TestRefusesWhatItCannotMeasure(t *testing.T) {
	for args, want := range map[string]string{
		"scale --many 900000000": "open files",
		"scale --hands 1":        "--hands",
		"compare --few 1000":     "fewer than",
		"compare --only chess":   `not "chess"`,
	} {
		if err := load(t, args, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", args, err)
		}
	}
}
