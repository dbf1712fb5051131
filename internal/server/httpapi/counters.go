package httpapi

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/parlor/parlor/game"
)

// buckets keeps one Rate for each of many keys.
type buckets struct {
	rate Rate
	what string

	mu     sync.Mutex
	byKey  map[string]*rate.Limiter
	pruned time.Time
}

func newBuckets(r Rate, what string) *buckets {
	return &buckets{rate: r, what: what, byKey: map[string]*rate.Limiter{}}
}

func (b *buckets) take(key string) error {
	if b.rate.Every > 0 && !b.limiter(key).Allow() {
		return b.rate.refusal(b.what)
	}
	return nil
}

func (b *buckets) giveBack(key string) { b.limiter(key).AllowN(time.Now(), -1) }

func (b *buckets) limiter(key string) *rate.Limiter {
	b.mu.Lock()
	defer b.mu.Unlock()
	if time.Since(b.pruned) > time.Minute {
		// A full bucket is as good as none.
		maps.DeleteFunc(b.byKey, func(_ string, l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) })
		b.pruned = time.Now()
	}
	if b.byKey[key] == nil {
		b.byKey[key] = b.rate.limiter()
	}
	return b.byKey[key]
}

// openCounter counts what is open, by key.
type openCounter struct {
	mu    sync.Mutex
	byKey map[string]int
}

// enter takes 0 for no limit.
func (c *openCounter) enter(key string, limit int, what string) (leave func(), err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if limit > 0 && c.byKey[key] >= limit {
		return nil, game.Refuse(tooMany, "the limit on %s is %d", what, limit)
	}
	if c.byKey == nil {
		c.byKey = map[string]int{}
	}
	c.byKey[key]++
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.byKey[key]--; c.byKey[key] == 0 {
			delete(c.byKey, key)
		}
	}, nil
}

func (c *openCounter) count(key string) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.byKey[key]
}
