package circle

import (
	"context"
	"time"
)

const (
	// Listeners are told of other nodes' and tables' changes every tellEvery, and of this node's after tellGap at most.
	tellEvery = 500 * time.Millisecond
	tellGap   = 100 * time.Millisecond
	tidyEvery = 30 * time.Second
)

// Tell keeps the listeners told, until the context ends.
func (s *Service) Tell(ctx context.Context) {
	for ticks := time.Tick(tellEvery); ; time.Sleep(tellGap) {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		case <-s.wake:
		}
		s.tell(ctx)
	}
}

// Tidy finishes whatever a fault cut short, and deletes the circles that hold nothing and have not been used for
// keep (never, if that is 0). It runs until the context ends. A store that fails is tried again next time.
func (s *Service) Tidy(ctx context.Context, keep time.Duration) {
	var cleaned time.Time
	for ticks := time.Tick(tidyEvery); ; {
		ids, _ := s.store.Erasing(ctx)
		for _, id := range ids {
			s.finishErasing(ctx, id)
		}
		if s.Nodes != nil {
			_ = s.Nodes.SweepVisits(ctx)
			for _, id := range s.gathered() {
				s.share(id)
			}
		}
		if keep > 0 && time.Since(cleaned) > time.Hour {
			cleaned = time.Now()
			if count, _ := s.store.DeleteUnused(ctx, cleaned.Add(-keep)); count > 0 {
				s.log.Info("unused circles were deleted", "circles", count)
			}
		}
		s.forgetIdle()
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
	}
}

// forgetIdle takes out of memory the circles that nobody is connected to.
func (s *Service) forgetIdle() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for id := range s.loaded {
		if s.gatherings[id] == nil {
			delete(s.loaded, id)
		}
	}
}
