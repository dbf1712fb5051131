package record

import (
	"encoding/json"
	"fmt"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/patch"
)

// ReplayOf is one deal (for 0, the record's first) as a viewer saw it. Steps of which that viewer saw
// nothing are left out, as they were live.
func ReplayOf(games game.Catalog, r Record, number int, viewer game.Viewer, budget game.Budget) (Replay, error) {
	var replay Replay
	err := walk(games, r, budget, func(w *walker) error {
		deal, err := w.find(number)
		if err == nil && viewer.Seat != game.Spectator {
			err = w.checkSeat(viewer.Seat)
		}
		if err != nil {
			return err
		}
		camera := camera{walker: w, viewer: viewer, replay: &replay}
		if err := w.play(deal, camera.begin, camera.hear); err != nil {
			return err
		}
		return camera.close()
	})
	return replay, err
}

type camera struct {
	*walker
	viewer game.Viewer
	replay *Replay
	frame  Frame
	last   *Scene
	// size is that of the patches so far.
	size int
}

// begin closes the frame of the step before, and opens this one's.
func (c *camera) begin(step Step) ([]game.Event, error) {
	if c.frame.Step > 0 {
		if err := c.close(); err != nil {
			return nil, err
		}
	}
	c.frame = Frame{Step: c.step, Handover: step.Handover}
	if step.Seat != nil && (c.viewer.Sees(*step.Seat) || step.Handover != "") {
		c.frame.Seat, c.frame.Action, c.frame.By = step.Seat, step.Action, step.By
	}
	return c.decode(step)
}

func (c *camera) hear(event game.Event) {
	if told := c.match.Tell(event, c.viewer); told != nil {
		c.frame.Events = append(c.frame.Events, told)
	}
}

func (c *camera) close() error {
	var shown any
	if c.last != nil {
		shown = c.last.View
	}
	scene := Scene{View: c.match.ViewAfter(c.viewer, shown, nil), Scores: c.match.Scores(), Legal: []string{}, WaitingFor: []int{}}
	waiting := c.match.Waiting()
	if waiting.Has(c.viewer.Seat) {
		scene.Legal = c.match.Legal(c.viewer.Seat)
	}
	if c.viewer.Open || !c.match.Tempo().Secret {
		scene.WaitingFor = waiting.List()
	}
	var changes []byte
	if c.last == nil {
		first, err := json.Marshal(scene)
		if err != nil {
			return err
		}
		c.replay.Scene = first
	} else if changes = patch.Append(nil, c.last, &scene); changes == nil && c.frame.Events == nil && c.frame.Seat == nil {
		return nil
	}
	if c.size += len(changes); c.size > maxReplay {
		return tooMany("a replay", maxReplay, "bytes of changes")
	}
	c.frame.Patch, c.last = fmt.Appendf(nil, "[%s]", changes), &scene
	c.replay.Frames = append(c.replay.Frames, c.frame)
	return nil
}
