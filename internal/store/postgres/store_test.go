package postgres

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/postgres/postgrestest"
	"github.com/parlor/parlor/internal/store/storetest"
	"github.com/parlor/parlor/internal/table"
)

var entry = storetest.Entry

// node is one of the stores on a database.
type node struct {
	*storetest.Rig
	store *Store
}

func openNode(t *testing.T, url string) node {
	store, err := Open(t.Context(), url)
	n := node{&storetest.Rig{T: t, Store: store}, store}
	n.Check(err)
	t.Cleanup(func() { n.Check(store.Close()) })
	n.renew(time.Hour, false)
	return n
}

func (n node) renew(term time.Duration, wantUnbroken bool) {
	n.Helper()
	if unbroken, err := n.store.Renew(n.Context(), term); err != nil || unbroken != wantUnbroken {
		n.Fatalf("the lease was unbroken: %v (%v)", unbroken, err)
	}
}

func (n node) claim(id string) runner.Epoch {
	n.Helper()
	epoch, err := n.store.Claim(n.Context(), id)
	n.Check(err)
	return epoch
}

func (n node) wantOwner(id string, owner node) {
	n.Helper()
	if _, err := n.store.Claim(n.Context(), id); !errors.Is(err, runner.Elsewhere{Node: owner.store.node}) {
		n.Errorf("a claim of another node's table: %v", err)
	}
}

func (n node) wantFenced(epoch runner.Epoch, seq int) {
	n.Helper()
	if err := n.Append("a", epoch, entry(seq, 0)); !errors.Is(err, errFenced) {
		n.Errorf("a write in the old epoch %d: %v", epoch, err)
	}
}

func TestPostgres(t *testing.T) {
	server := postgrestest.Start(t)
	storetest.Run(t, func(t *testing.T) func() (storetest.Store, error) {
		url := server.NewDatabase()
		return func() (storetest.Store, error) { return Open(t.Context(), url) }
	})
	for name, test := range map[string]func(*testing.T, string){
		"a former owner cannot write":                 formerOwnerCannotWrite,
		"one of many claims succeeds":                 oneOfManyClaimsSucceeds,
		"a claim sees every earlier write":            claimSeesEveryEarlierWrite,
		"a lost node's running tables are listed":     runningTablesOfALostNodeAreListed,
		"a table played on after its copy is refused": tablePlayedOnAfterItsCopyIsRefused,
		"a changed row is damage":                     changedRowIsDamage,
		"the latest releases' assets are shared":      latestReleasesAssetsAreShared,
		"a role is told what it needs":                roleThatMayNotCreateIsToldWhatToRun,
		"the first release's tables migrate whole":    firstReleaseMigratesWhole,
		"a newer schema is refused":                   newerSchemaIsRefused,
		"commits wait for the disk, even so":          commitsWaitForTheDisk,
		"a circle's deletion outlives a deadlock":     circlesDeletionOutlivesADeadlock,
		"a table's write outlives a deadlock":         tablesWriteOutlivesADeadlock,
	} {
		t.Run(name, func(t *testing.T) { test(t, server.NewDatabase()) })
	}
	t.Run("through PgBouncer", func(t *testing.T) {
		url := server.Pooled(server.NewDatabase())
		var nodes sync.WaitGroup
		for i := range 3 {
			nodes.Go(func() {
				n := openNode(t, url)
				for j := range 20 {
					id := fmt.Sprint(i, " ", j)
					n.Create(id, entry(0, 1))
					n.Check(n.Pack(id, entry(1, 1), storetest.Deal(1, 1)))
					n.Check(n.Append(id, n.claim(id), entry(2, 1)))
					n.WantEntries(id, table.LatestMatch, entry(1, 1), entry(2, 1))
				}
			})
		}
		nodes.Wait()
	})
}

func formerOwnerCannotWrite(t *testing.T, url string) {
	first, second := openNode(t, url), openNode(t, url)
	first.Create("a", entry(0, 0))
	second.wantOwner("a", first)
	if deleted, err := second.store.Delete(t.Context(), "a", time.Now().Add(time.Hour)); deleted || err != nil {
		t.Fatalf("another node's table was deleted: %v", err)
	}
	first.renew(-time.Second, true)
	epoch := second.claim("a")
	first.wantFenced(0, 1)
	first.renew(time.Hour, false)
	first.wantOwner("a", second)
	second.Check(second.Append("a", epoch, entry(1, 0)))

	// A node's own write that was given up on must not land after it has loaded the table again.
	second.claim("a")
	second.wantFenced(epoch, 2)
	second.Check(second.store.Release(t.Context()))
	first.Check(first.Append("a", first.claim("a"), entry(2, 0)))
	first.WantEntries("a", 0, entry(0, 0), entry(1, 0), entry(2, 0))
}

func oneOfManyClaimsSucceeds(t *testing.T, url string) {
	gone, rivals := openNode(t, url), []node{openNode(t, url), openNode(t, url), openNode(t, url)}
	gone.renew(-time.Second, true)
	for n := range 30 {
		id := fmt.Sprint(n)
		gone.Create(id, entry(0, 0))
		var owners atomic.Int32
		var claims sync.WaitGroup
		for _, rival := range rivals {
			claims.Go(func() {
				if _, err := rival.store.Claim(t.Context(), id); err == nil {
					owners.Add(1)
				}
			})
		}
		if claims.Wait(); owners.Load() != 1 {
			t.Fatalf("%d nodes own one table", owners.Load())
		}
	}
}

func claimSeesEveryEarlierWrite(t *testing.T, url string) {
	old, next := openNode(t, url), openNode(t, url)
	old.renew(-time.Second, true)
	for n := range 50 {
		id, started, written := fmt.Sprint(n), make(chan struct{}), make(chan int)
		old.Create(id, entry(0, 0))
		go func() {
			seq := 1
			for close(started); old.Append(id, 0, entry(seq, 0)) == nil; {
				seq++
			}
			written <- seq
		}()
		<-started
		next.claim(id)
		loaded, err := next.store.Entries(t.Context(), id, 0)
		if acknowledged := <-written; err != nil || len(loaded) != acknowledged {
			t.Fatalf("the new owner loaded %d pages of %d: %v", len(loaded), acknowledged, err)
		}
	}
}

func newerSchemaIsRefused(t *testing.T, url string) {
	openNode(t, url).Check(postgrestest.Exec(url, `INSERT INTO parlor_migrations (version_id, is_applied) VALUES (999, true)`))
	if _, err := Open(t.Context(), url); err == nil || !strings.Contains(err.Error(), "upgrade Parlor") {
		t.Errorf("got %v", err)
	}
}

func commitsWaitForTheDisk(t *testing.T, url string) {
	n := openNode(t, url+"?synchronous_commit=off")
	n.Check(postgrestest.Exec(url, `
		CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'not durable'; END $$;
		CREATE TRIGGER durable AFTER INSERT ON pages FOR EACH ROW
		WHEN (current_setting('synchronous_commit') = 'off') EXECUTE FUNCTION refuse()`))
	n.Create("a", entry(0, 0))
	n.Check(n.Append("a", 0, entry(1, 0)))
	n.Check(n.Append("a", 0, entry(2, 0), entry(3, 0)))
	n.Check(n.Pack("a", entry(4, 0)))
}

func runningTablesOfALostNodeAreListed(t *testing.T, url string) {
	owner, other := openNode(t, url), openNode(t, url)
	owner.Create("idle", entry(0, 0))
	owner.Create("a", entry(0, 0))
	owner.Check(owner.store.Append(t.Context(), "a", 0, table.Write{Entries: []table.Entry{entry(1, 0)}, Running: new(true)}))
	want := func(n node, ids ...string) {
		t.Helper()
		if got, err := n.store.Running(t.Context()); err != nil || !slices.Equal(got, ids) {
			t.Errorf("got %v (%v), want %v", got, err, ids)
		}
	}
	want(other)
	owner.renew(-time.Second, true)
	want(owner)
	want(other, "a")
}

func tablePlayedOnAfterItsCopyIsRefused(t *testing.T, url string) {
	n, archive := openNode(t, url), runner.Archive{ID: "a", Code: "A", Entries: []runner.DatedEntry{{Entry: entry(0, 1), WrittenAt: 7}}}
	_, err := n.store.Import(t.Context(), archive)
	n.Check(err)
	n.Check(n.store.Append(t.Context(), "a", n.claim("a"), table.Write{Entries: []table.Entry{entry(5, 1)}, Checkpoint: true}))
	_, err = n.store.Import(t.Context(), archive)
	n.Check(err)
	archive.Entries = append(archive.Entries, runner.DatedEntry{Entry: entry(1, 1), WrittenAt: 8})
	if _, err := n.store.Import(t.Context(), archive); err == nil {
		t.Error("a page that was never copied passed for copied")
	}
}

func changedRowIsDamage(t *testing.T, url string) {
	n := openNode(t, url)
	n.Create("a", entry(0, 1))
	n.Check(n.Pack("a", entry(1, 1), storetest.Deal(1, 1)))
	const flip = ` SET data = set_bit(data, 70, 1 - get_bit(data, 70));`
	n.Check(postgrestest.Exec(url, `UPDATE pages`+flip+`UPDATE deals`+flip))
	_, badEntries := n.store.Entries(t.Context(), "a", 1)
	if _, badDeals := n.store.Deals(t.Context(), "a", 1, 1); !errors.Is(badEntries, table.ErrDamaged) || !errors.Is(badDeals, table.ErrDamaged) {
		t.Errorf("got %v and %v", badEntries, badDeals)
	}
}

func latestReleasesAssetsAreShared(t *testing.T, url string) {
	n := openNode(t, url)
	for release := range keptReleases + 1 {
		n.Check(n.store.ShareAssets(t.Context(), fstest.MapFS{
			fmt.Sprint("assets/", release): {Data: fmt.Append(nil, release)}, "assets/common": {Data: []byte("common")},
		}))
	}
	for name, want := range map[string]string{"assets/0": "", "assets/1": "1", "assets/common": "common", "assets/\x00": ""} {
		if got := n.store.Asset(t.Context(), name); string(got) != want {
			t.Errorf("%q is %q", name, got)
		}
	}
}

func roleThatMayNotCreateIsToldWhatToRun(t *testing.T, url string) {
	if err := postgrestest.Exec(url, `REVOKE CREATE ON SCHEMA public FROM PUBLIC; CREATE ROLE guest LOGIN PASSWORD '`+postgrestest.Password+`'`); err != nil {
		t.Fatal(err)
	}
	guest := strings.Replace(url, "//parlor:", "//guest:", 1)
	_, err := Open(t.Context(), guest)
	grant := regexp.MustCompile(`GRANT .* TO "guest"`).FindString(fmt.Sprint(err))
	if err := postgrestest.Exec(url, grant); grant == "" || err != nil {
		t.Fatalf("the advice %q gave %v", grant, err)
	}
	openNode(t, guest).Create("a", entry(0, 0))
}

// BenchmarkAppend finds how many moves one PostgreSQL stores in a second, with many tables at once.
func BenchmarkAppend(b *testing.B) {
	store, err := Open(b.Context(), postgrestest.Start(b).NewDatabase())
	if err != nil {
		b.Fatal(err)
	}
	defer store.Close()
	const tables, moves, pageSize = 200, 200, 200
	for round := 0; b.Loop(); round++ {
		var writers sync.WaitGroup
		for n := range tables {
			writers.Go(func() {
				id, data := fmt.Sprint(round, " ", n), make([]byte, pageSize)
				err := store.Create(b.Context(), id, id, table.Write{Entries: []table.Entry{{Data: data}}})
				for seq := 1; seq < moves && err == nil; seq++ {
					err = store.Append(b.Context(), id, 0, table.Write{Entries: []table.Entry{{Seq: seq, Data: data}}})
				}
				if err != nil {
					b.Error(err)
				}
			})
		}
		writers.Wait()
	}
	var size float64
	if err := store.pool.QueryRow(b.Context(), `SELECT pg_total_relation_size('pages') / count(*) FROM pages`).Scan(&size); err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(b.N*tables*moves)/b.Elapsed().Seconds(), "moves/s")
	b.ReportMetric(size, "bytes/move")
}
