package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/prometheus/procfs"
)

// system is a server to measure, and the way to play on it.
type system struct {
	name string
	// command's first output is JSON with the server's "url".
	command func(ctx context.Context, data string) *exec.Cmd
	// seat makes a table and connects its four seats.
	seat func(url string, t *table) (players, error)
}

// server is a system's process, and the tables that are open on it.
type server struct {
	URL, Metrics string

	system system
	proc   procfs.Proc
	tables []*table
}

// run gives a measurement a new server, and ends it afterwards.
func (sys system) run(ctx context.Context, measure func(*server) error) error {
	data, err := os.MkdirTemp("", "parlor-load-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(data)
	cmd := sys.command(ctx, data)
	var log bytes.Buffer
	cmd.Stderr = &log
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", sys.name, err)
	}
	s := &server{system: sys}
	if err = s.attach(cmd.Process.Pid, out); err == nil {
		err = measure(s)
	}
	// Both fail only if the server has ended, and then so has the measurement.
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
	s.leave()
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil:
		return fmt.Errorf("%s: %w\n%.2000s", sys.name, err, &log)
	}
	return nil
}

func (s *server) attach(pid int, out io.Reader) (err error) {
	if err := json.NewDecoder(out).Decode(s); err != nil {
		return fmt.Errorf("the server did not start: %w", err)
	}
	// A full pipe would stall the server.
	go func() { _, _ = io.Copy(io.Discard, out) }()
	if s.proc, err = procfs.NewProc(pid); err != nil {
		return fmt.Errorf("measuring a process needs Linux: %w", err)
	}
	return nil
}

// cpu is the user and system time of all the server's threads so far.
func (s *server) cpu() (time.Duration, error) {
	stat, err := s.proc.Stat()
	return time.Duration(stat.CPUTime() * float64(time.Second)), err
}

// residentMB is the server's resident memory, after a time to settle.
func (s *server) residentMB(ctx context.Context, settle time.Duration) (float64, error) {
	if err := sleep(ctx, settle); err != nil {
		return 0, err
	}
	status, err := s.proc.NewStatus()
	return float64(status.VmRSS) / 1e6, err
}

// checkFileLimit needs to raise nothing: Go and Node.js both take the hard limit as they start.
func checkFileLimit(tables int) error {
	const spare = 200
	self, err := procfs.Self()
	if err != nil {
		return fmt.Errorf("measuring a process needs Linux: %w", err)
	}
	limits, err := self.Limits()
	if need := uint64(tables*seats + spare); err == nil && limits.OpenFiles < need {
		return fmt.Errorf("%d tables need %d open files, and the limit is %d: raise it (ulimit -Hn), or ask for fewer tables",
			tables, need, limits.OpenFiles)
	}
	return err
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
