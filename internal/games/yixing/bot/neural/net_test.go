package neural

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"
)

func TestANetLearnsWhatNoLineCanAndKeepsIt(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	net, copied := New(rng, 2, 16, 8, 1), New(rng, 2, 16, 8, 1)
	either := map[Layer]float32{{0, 0}: 0, {0, 1}: 1, {1, 0}: 1, {1, 1}: 0}
	learner := net.Learner()
	for range 600 {
		for _, inputs := range []Layer{{0, 0}, {0, 1}, {1, 0}, {1, 1}} {
			learner.Add(&inputs, func(outputs *Layer) { outputs[0] -= either[inputs] })
		}
		learner.Step(.01, 0)
	}
	var file bytes.Buffer
	if err := net.Save(&file); err != nil || copied.Load(bytes.NewReader(file.Bytes()[1:])) == nil || copied.Load(&file) != nil {
		t.Fatalf("saving gave %v, or a whole file was refused, or a short one taken", err)
	}
	for inputs, want := range either {
		if got := copied.Run(&inputs)[0]; math.Abs(float64(got-want)) > .05 || got != net.Run(&inputs)[0] {
			t.Errorf("%v gives %v, want %v", inputs[:2], got, want)
		}
	}
}

func TestExpIsNear(t *testing.T) {
	for _, x := range []float64{-4, -1, 0, 1, 4} {
		if ratio := float64(Exp(float32(x))) / math.Exp(x); ratio < .96 || ratio > 1.001 {
			t.Errorf("at %v it is %v times the truth", x, ratio)
		}
	}
}
