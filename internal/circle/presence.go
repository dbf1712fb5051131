package circle

import (
	"context"
	"encoding/json"
)

// whereabouts is how near a member is.
type whereabouts int

const (
	away whereabouts = iota
	onPage
	atTable
)

// Nodes lets the nodes of a cluster tell each other who is connected.
type Nodes interface {
	// ShareVisits replaces what this node has said of a circle. nil is nobody.
	ShareVisits(ctx context.Context, circle string, data []byte) error
	OtherVisits(ctx context.Context, circle string) ([][]byte, error)
	// SweepVisits deletes what nodes that are gone had said.
	SweepVisits(ctx context.Context) error
}

type visit struct {
	member string
	where  whereabouts
}

// gathering is those of one circle who are connected to this node. Service.mu guards it.
type gathering struct {
	visits    map[visit]int
	listeners map[*listener]bool
	// pulse is the store's when the listeners were last told, and stale says that the visits have changed since.
	pulse int64
	stale bool
}

func (g *gathering) present() map[string]whereabouts {
	present := map[string]whereabouts{}
	for v := range g.visits {
		present[v.member] = max(present[v.member], v.where)
	}
	return present
}

// Visit counts a member as connected to a table, until leave is called.
func (s *Service) Visit(circle, member string) (leave func()) {
	return s.visit(circle, visit{member, atTable})
}

func (s *Service) visit(circle string, v visit) (leave func()) {
	s.countVisit(circle, v, 1)
	return func() { s.countVisit(circle, v, -1) }
}

func (s *Service) countVisit(circle string, v visit, by int) {
	s.mu.Lock()
	g := s.gatherings[circle]
	if g == nil {
		g = &gathering{visits: map[visit]int{}, listeners: map[*listener]bool{}}
		s.gatherings[circle] = g
	}
	before := g.visits[v]
	if g.visits[v] += by; g.visits[v] == 0 {
		delete(g.visits, v)
	}
	changed := before == 0 || before+by == 0
	g.stale = g.stale || changed
	s.mu.Unlock()
	if changed {
		s.share(circle)
		s.tellSoon()
	}
}

// share tells the other nodes who is here, and forgets a gathering that has ended. If that fails, it is tried again later.
func (s *Service) share(circle string) {
	defer s.sharing.lock(circle)()
	var data []byte
	s.mu.Lock()
	if g := s.gatherings[circle]; g != nil && len(g.visits) > 0 && s.Nodes != nil {
		data = encode(g.present())
	}
	closed := s.closed
	s.mu.Unlock()
	if s.Nodes != nil && !closed && s.Nodes.ShareVisits(context.Background(), circle, data) != nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if g := s.gatherings[circle]; g != nil && len(g.visits) == 0 {
		delete(s.gatherings, circle)
	}
}

// present is where each connected member is, on any node.
func (s *Service) present(ctx context.Context, circle string) (present map[string]whereabouts, err error) {
	present = map[string]whereabouts{}
	s.mu.Lock()
	if g := s.gatherings[circle]; g != nil {
		present = g.present()
	}
	s.mu.Unlock()
	if s.Nodes == nil {
		return present, nil
	}
	others, err := s.Nodes.OtherVisits(ctx, circle)
	for i := 0; err == nil && i < len(others); i++ {
		var there map[string]whereabouts
		err = json.Unmarshal(others[i], &there)
		for member, where := range there {
			present[member] = max(present[member], where)
		}
	}
	return present, err
}
