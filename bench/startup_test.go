// Package bench measures the real program from outside.
package bench

import (
	"os"
	"testing"
	"time"

	"github.com/prometheus/procfs"

	"github.com/parlor/parlor/internal/parlortest"
)

func TestMain(m *testing.M) { os.Exit(parlortest.Suite{M: m}.Run()) }

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// residentMB reads Linux's account of a process.
func residentMB(b *testing.B, pid int) float64 {
	proc, err := procfs.NewProc(pid)
	check(b, err)
	status, err := proc.NewStatus()
	check(b, err)
	return float64(status.VmRSS) / 1e6
}

// BenchmarkFirstStart times a start on an empty data folder, until /healthz answers.
func BenchmarkFirstStart(b *testing.B) {
	program := parlortest.Build(b)
	for b.Loop() {
		server := parlortest.Serve(b, program, b.TempDir())
		check(b, server.Call("GET /healthz", "", nil, nil))
		b.StopTimer()
		server.Stop(os.Kill)
		b.StartTimer()
	}
	server := parlortest.Serve(b, program, b.TempDir())
	check(b, server.Call("GET /", "", nil, nil))
	time.Sleep(2 * time.Second)
	b.ReportMetric(residentMB(b, server.PID()), "idle-MB")
}
