package bot

import (
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
)

func TestPauses(t *testing.T) {
	rng := game.SeedOf(1).Rand()
	for _, test := range []struct {
		pace              pace
		step              yixing.Step
		verb              yixing.Verb
		least, mean, most time.Duration // in milliseconds
	}{
		{normalPace, yixing.Playing, yixing.DoDiscard, 870, 1269, 2420},
		{easyPace, yixing.Playing, yixing.DoDiscard, 815, 1174, 2210},
		{hardPace, yixing.Claiming, yixing.DoPung, 1067, 1326, 1585},
		{normalPace, yixing.Robbing, yixing.DoWin, 970, 1195, 1420},
		{hardPace, yixing.Claiming, yixing.DoPass, 0, 0, 0},
	} {
		const samples = 5000
		var view yixing.View
		view.Step = test.step
		var sum time.Duration
		for range samples {
			pause := test.pace.pause(&view, yixing.Action{Verb: test.verb}, rng) / time.Millisecond
			if pause < test.least || pause > test.most {
				t.Fatalf("%+v: paused for %d ms", test, pause)
			}
			sum += pause
		}
		if mean := sum / samples; (mean - test.mean).Abs() > 20 {
			t.Errorf("%+v: the mean is %d ms", test, mean)
		}
	}
}
