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
	"strings"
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
	s.port = FreePort(t)
	s.Resume()
	return s
}

// FreePort is one on loopback that nothing listens on just now.
func FreePort(t testing.TB) string {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer free.Close()
	_, port, _ := net.SplitHostPort(free.Addr().String())
	return port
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
	for _, folder := range []string{"/usr/lib/postgresql/*/bin/", "/usr/sbin/"} {
		if installed, _ := filepath.Glob(folder + program); err != nil && installed != nil {
			path, err = installed[len(installed)-1], nil
		}
	}
	if err != nil {
		s.t.Fatalf("these tests need %s, which scripts/need-postgres installs: %v", program, err)
	}
	cmd := exec.Command(path, arguments...)
	cmd.Dir, cmd.SysProcAttr = s.folder, &syscall.SysProcAttr{Credential: s.account}
	return cmd
}

// Resume starts the server again after a Crash.
func (s *Server) Resume() {
	s.process = s.command("postgres", "-D", "data", "-h", "127.0.0.1", "-p", s.port, "-k", "")
	s.check(s.process.Start())
	s.await(s.url("postgres"))
}

// Pooled starts a PgBouncer that lends connections by the transaction, and returns a database's URL through it.
func (s *Server) Pooled(url string) string {
	port := FreePort(s.t)
	s.check(os.WriteFile(filepath.Join(s.folder, "users"), fmt.Appendf(nil, "%q %q\n", "parlor", Password), 0o644))
	s.check(os.WriteFile(filepath.Join(s.folder, "pooler.ini"), fmt.Appendf(nil, `
[databases]
* = host=127.0.0.1 port=%s
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %s
unix_socket_dir =
auth_type = plain
auth_file = users
pool_mode = transaction
server_round_robin = 1
`, s.port, port), 0o644))
	pooler := s.command("pgbouncer", "pooler.ini")
	s.check(pooler.Start())
	s.t.Cleanup(func() { _, _ = pooler.Process.Kill(), pooler.Wait() })
	url = strings.Replace(url, ":"+s.port+"/", ":"+port+"/", 1)
	s.await(url)
	return url
}

func (s *Server) await(url string) {
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		err := Exec(url, `SELECT`)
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
