package runner

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// onePlace is a pool with one place, and the work that has been given to it.
type onePlace struct {
	pool
	running sync.WaitGroup
	order   []string
}

// add queues work that takes so many time slices, and notes its name at each.
func (p *onePlace) add(ctx context.Context, rank rank, name string, slices int) {
	p.running.Go(func() {
		_ = p.run(WithClient(ctx, name[:1]), rank, func(w *worker) {
			for i := 0; i < slices && w.yield(); i++ {
				p.order = append(p.order, name)
				time.Sleep(timeSlice)
			}
		})
	})
	synctest.Wait()
}

func share(t *testing.T, add func(*onePlace)) (order []string) {
	synctest.Test(t, func(*testing.T) {
		p := &onePlace{pool: pool{free: 1}}
		add(p)
		if p.running.Wait(); p.free != 1 {
			t.Errorf("%d places are free at the end", p.free)
		}
		order = p.order
	})
	return order
}

func TestLivePlayInterruptsAStudyAndClientsTakeTurns(t *testing.T) {
	got := share(t, func(p *onePlace) {
		p.add(context.Background(), forStudies, "a1", 2)
		p.add(context.Background(), forStudies, "a2", 1)
		p.add(context.Background(), forStudies, "a3", 1)
		p.add(context.Background(), forStudies, "b1", 1)
		p.add(context.Background(), forPlayers, "c1", 2)
	})
	if want := "a1 c1 c1 a1 b1 a2 a3"; strings.Join(got, " ") != want {
		t.Errorf("they ran as %v, want %s", got, want)
	}
}

func TestOneClientsBotsTakeOnlyTheirShare(t *testing.T) {
	got := share(t, func(p *onePlace) {
		for range 60 {
			p.add(context.Background(), forPlayers, "a", 3)
		}
		p.add(context.Background(), forPlayers, "b", 1)
		p.add(context.Background(), forStudies, "c", 1)
		p.add(context.Background(), forNobody, "d", 1)
	})
	if slices.Index(got, "b") > 2 || slices.Index(got, "c") > 2*lowerEvery || slices.Index(got, "d") > 3*lowerEvery {
		t.Errorf("they ran as %v", got)
	}
}

func TestWorkEndsWhenItsClientHangsUp(t *testing.T) {
	got := share(t, func(p *onePlace) {
		ctx, hangUp := context.WithCancel(context.Background())
		p.add(ctx, forStudies, "a1", 1000)
		p.add(ctx, forStudies, "a2", 1000)
		p.add(context.Background(), forStudies, "a3", 1)
		time.Sleep(timeSlice * 5 / 2)
		hangUp()
	})
	if want := "a1 a1 a1 a3"; strings.Join(got, " ") != want {
		t.Errorf("they ran as %v, want %s", got, want)
	}
}

func TestAPanicFreesItsPlace(t *testing.T) {
	share(t, func(p *onePlace) {
		if err := p.run(context.Background(), forStudies, func(*worker) { panic(errors.New("bug")) }); err == nil {
			t.Error("the panic was no error")
		}
	})
}
