//go:build unix

// Package postgrestest runs a real PostgreSQL on loopback, for tests and benchmarks.
package postgrestest

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// Password is the one that the server asks for.
const Password = "swordfish-4711"

// Server is a PostgreSQL in a folder of its own.
type Server struct {
	t            testing.TB
	folder, port string
	account      *syscall.Credential
	process      *exec.Cmd
	databases    int
}

// Start returns once the server is ready. The test's end stops and removes it.
func Start(t testing.TB) *Server {
	t.Helper()
	s := &Server{t: t}
	var err error
	// Not t.TempDir, which another account could not enter.
	s.folder, err = os.MkdirTemp("", "parlor-postgres-")
	s.check(err)
	t.Cleanup(func() {
		s.Crash()
		s.check(os.RemoveAll(s.folder))
	})
	if os.Geteuid() == 0 {
		s.leaveRoot()
	}
	secret := filepath.Join(s.folder, "password")
	s.check(os.WriteFile(secret, []byte(Password), 0o644))
	initdb := s.command("initdb", "--no-sync", "--no-locale", "--encoding=UTF8", "--auth=password", "--username=parlor", "--pwfile", secret, "data")
	if out, err := initdb.CombinedOutput(); err != nil {
		t.Fatalf("initdb: %v\n%s", err, out)
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	s.check(err)
	_, s.port, _ = net.SplitHostPort(free.Addr().String())
	s.check(free.Close())
	s.Resume()
	return s
}

func (s *Server) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// leaveRoot is needed because PostgreSQL refuses to run as root.
func (s *Server) leaveRoot() {
	nobody, err := user.Lookup("nobody")
	s.check(err)
	uid, _ := strconv.Atoi(nobody.Uid)
	gid, _ := strconv.Atoi(nobody.Gid)
	s.account = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	s.check(os.Chown(s.folder, uid, gid))
}

func (s *Server) command(program string, arguments ...string) *exec.Cmd {
	path, err := exec.LookPath(program)
	// Debian keeps these off the PATH.
	if installed, _ := filepath.Glob("/usr/lib/postgresql/*/bin/" + program); err != nil && installed != nil {
		path, err = installed[len(installed)-1], nil
	}
	if err != nil {
		s.t.Fatalf("these tests need PostgreSQL's server, which scripts/need-postgres installs: %v", err)
	}
	cmd := exec.Command(path, arguments...)
	cmd.Dir, cmd.SysProcAttr = s.folder, &syscall.SysProcAttr{Credential: s.account}
	return cmd
}

// Resume starts the server again after a Crash.
func (s *Server) Resume() {
	s.process = s.command("postgres", "-D", "data", "-h", "127.0.0.1", "-p", s.port, "-k", "")
	s.check(s.process.Start())
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		err := Exec(s.url("postgres"), `SELECT`)
		if err == nil || time.Since(start) > time.Minute {
			s.check(err)
			return
		}
	}
}

// Crash stops the server with no goodbye and no checkpoint.
func (s *Server) Crash() {
	if s.process != nil {
		_, _ = s.process.Process.Signal(syscall.SIGQUIT), s.process.Wait()
		s.process = nil
	}
}

// NewDatabase returns the URL of an empty one.
func (s *Server) NewDatabase() string {
	s.databases++
	name := fmt.Sprint("parlor", s.databases)
	s.check(Exec(s.url("postgres"), `CREATE DATABASE `+name))
	return s.url(name)
}

func (s *Server) url(database string) string {
	return "postgres://parlor:" + Password + "@127.0.0.1:" + s.port + "/" + database
}

// Exec runs a statement in a database.
func Exec(url, sql string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, sql)
	return err
}
