package testgames_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/table/tabletest"
	"github.com/parlor/parlor/internal/testgames"
)

var recordsTo = flag.String("records-to", "", "where the WebAssembly half of the test leaves its records")

// The test builds itself for WebAssembly, plays the same deals there under Node, and compares.
func TestASeedGivesTheSameRecordInWebAssembly(t *testing.T) {
	effort.Whole(t)
	if runtime.GOOS == "js" {
		data, err := json.Marshal(playEveryBot(t))
		check(t, err)
		check(t, os.WriteFile(*recordsTo, data, 0o600))
		return
	}
	inWebAssembly, native := recordsFromWebAssembly(t), playEveryBot(t)
	if len(native) < len(testgames.All) || len(inWebAssembly) != len(native) {
		t.Fatalf("%d native records, and %d from WebAssembly", len(native), len(inWebAssembly))
	}
	for name, want := range native {
		got := inWebAssembly[name]
		for i := range max(len(got), len(want)) {
			if i >= min(len(got), len(want)) || got[i] != want[i] {
				t.Errorf("%s differs from byte %d:\nnative      %.200s\nWebAssembly %.200s", name, i, want[i:], got[i:])
				break
			}
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func recordsFromWebAssembly(t *testing.T) (records map[string]string) {
	if _, err := exec.LookPath("node"); err != nil || runtime.GOOS == "windows" {
		t.Skip("Go runs WebAssembly tests with Node.js and bash")
	}
	run := func(env []string, program string, args ...string) string {
		cmd := exec.CommandContext(t.Context(), program, args...)
		cmd.Env = env
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", program, err, out)
		}
		return strings.TrimSpace(string(out))
	}
	module, file := filepath.Join(t.TempDir(), "test.wasm"), filepath.Join(t.TempDir(), "records.json")
	// With the offline file's flags, the two share their compiled packages.
	run(append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "test", "-c", "-trimpath", "-vet=off", "-o", module)
	runner := filepath.Join(run(nil, "go", "env", "GOROOT"), "lib/wasm/go_js_wasm_exec")
	// A module has only a few kilobytes for its environment.
	run([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME")},
		"bash", runner, module, "-test.run=^"+t.Name()+"$", "-records-to="+file)
	data, err := os.ReadFile(file)
	check(t, err)
	check(t, json.Unmarshal(data, &records))
	return records
}

// playEveryBot seats each game's bots at as many tables as they fill, and returns the first deals' records.
func playEveryBot(t *testing.T) map[string]string {
	records := map[string]string{}
	for _, kind := range testgames.All {
		info, err := kind.Describe(0)
		check(t, err)
		for seats := range slices.Chunk(info.Bots, info.Seats) {
			seats = append(seats, slices.Repeat([]string{"normal"}, info.Seats-len(seats))...)
			setup := table.Setup{Game: info.Name, Seats: seats}
			data, err := json.Marshal(firstDeal(t, setup, game.SeedOf(uint64(len(records)))))
			check(t, err)
			records[fmt.Sprint(info.Name, seats)] = string(data)
		}
	}
	return records
}

// firstDeal plays at a real table on a made-up clock, so that no bot runs out of time.
func firstDeal(t *testing.T, setup table.Setup, seed game.Seed) record.Record {
	env := table.Env{Games: testgames.All, Entropy: rand.NewChaCha8(seed)}
	playing, err := table.Create(env, setup, "")
	check(t, err)
	var stored tabletest.Memory
	for now := time.Unix(0, 0); ; {
		work := playing.Step(now)
		stored.Store(work.Write)
		snapshot, err := playing.Snapshot(table.KeyOf(""))
		check(t, err)
		if snapshot.Status == table.StatusOver || snapshot.Deal != nil && snapshot.Deal.Number > 1 {
			deal, err := table.Record(env, &stored, 1, 1, game.Budget{})
			check(t, err)
			return deal
		}
		for _, job := range work.Jobs {
			playing.Receive(job.Think(game.Budget{}))
		}
		if len(work.Jobs) == 0 {
			if now = work.Wake; now.IsZero() {
				t.Fatalf("%v is stuck", setup)
			}
		}
	}
}
