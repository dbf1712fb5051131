package table

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
)

func (r *room) allowsHints() bool {
	if r.Coach != nil {
		return *r.Coach
	}
	humans := 0
	for _, s := range r.Seats {
		if !s.isHostsBot() {
			humans++
		}
	}
	return humans == 1
}

// Hint prepares the coach's advice for a key's holder, from that seat's view alone.
func (t *Table) Hint(key Key) (engine.CoachTask, error) {
	at, err := t.holder(key)
	switch {
	case err != nil:
		return nil, err
	case !t.room.allowsHints():
		return nil, game.Refuse(NoCoach, "this table does not allow hints")
	case t.room.Phase == inLobby:
		return nil, game.Refuse(NotInPlay, "hints are for a deal in play")
	case t.room.Phase != inMatch || !t.play.inDeal():
		// A deal may end while the question is on its way, which is no fault of the asker.
		return func(game.Budget) any { return nil }, nil
	}
	if advice := t.play.match.Hint(at); advice != nil {
		return advice, nil
	}
	return nil, game.Refuse(NoCoach, "%s has no coach", t.room.Game)
}
