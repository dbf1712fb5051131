package record

import (
	"encoding/json"
	"fmt"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/patch"
)

// ReplayOf is one deal (for 0, the record's first) as a viewer saw it. Steps of which that viewer saw
// nothing are left out, as they were live.
func ReplayOf(games engine.Catalog, r Record, number int, viewer game.Viewer, budget game.Budget) (Replay, error) {
	var replay Replay
	err := walk(games, r, budget, func(w *walker) error {
		deal, err := w.find(number)
		if err == nil && viewer.Seat != game.Spectator {
			err = w.checkSeat(viewer.Seat)
		}
		if err != nil {
			return err
		}
		replayer := replayer{walker: w, viewer: viewer, replay: &replay, talked: len(deal.Talk) > 0}
		if err := w.play(deal, replayer.begin, replayer.hear); err != nil {
			return err
		}
		return replayer.close()
	})
	return replay, err
}

type replayer struct {
	*walker
	viewer game.Viewer
	replay *Replay
	frame  Frame
	last   *Position
	talked bool
	// size is that of the patches so far.
	size int
}

// begin closes the frame of the step before, and opens this one's.
func (r *replayer) begin(step Step) ([]engine.Event, error) {
	if r.frame.Step > 0 {
		if err := r.close(); err != nil {
			return nil, err
		}
	}
	r.frame = Frame{Step: r.step, Handover: step.Handover}
	if step.Seat != nil && (r.viewer.Sees(*step.Seat) || step.Handover != "") {
		r.frame.Seat, r.frame.Action, r.frame.By = step.Seat, step.Action, step.By
	}
	return r.decode(step)
}

func (r *replayer) hear(event engine.Event) {
	if told := r.match.Tell(event, r.viewer); told != nil {
		r.frame.Events = append(r.frame.Events, told)
	}
}

func (r *replayer) close() error {
	var shown any
	if r.last != nil {
		shown = r.last.View
	}
	now := Position{Scores: r.match.Scores(), Legal: []string{}, WaitingFor: []int{}}
	now.View, now.Scene = r.match.Show(r.viewer, shown, nil)
	if r.talked {
		heard := r.talk.Show(r.viewer)
		now.Talk = &engine.Talk{Legal: []string{}, Said: heard.Said, Reasons: heard.Reasons}
	}
	waiting := r.match.Waiting()
	if waiting.Has(r.viewer.Seat) {
		now.Legal = r.match.Legal(r.viewer.Seat)
	}
	if r.viewer.Open || !r.match.Tempo().Secret {
		now.WaitingFor = waiting.List()
	}
	var changes []byte
	if r.last == nil {
		first, err := json.Marshal(now)
		if err != nil {
			return err
		}
		r.replay.Scene = first
	} else if changes = patch.Append(nil, r.last, &now); changes == nil && r.frame.Events == nil && r.frame.Seat == nil {
		return nil
	}
	if r.size += len(changes); r.size > maxReplay {
		return tooMany("a replay", maxReplay, "bytes of changes")
	}
	r.frame.Patch, r.last = fmt.Appendf(nil, "[%s]", changes), &now
	r.replay.Frames = append(r.replay.Frames, r.frame)
	return nil
}
