package main

import (
	"bytes"
	"runtime"
	"testing"

	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/yixing/bot"
)

func TestTheSeedAloneSetsTheWeights(t *testing.T) {
	effort.Whole(t)
	train := func(seed uint64, cores int) []byte {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		var weights bytes.Buffer
		course{seed: seed, watched: 3, rounds: 1, roundHands: 12}.run(func(_ string, mind *bot.Mind) { must(mind.Save(&weights)) })
		return weights.Bytes()
	}
	first := train(1, 1)
	if !bytes.Equal(first, train(1, 3)) || bytes.Equal(first, train(2, 3)) {
		t.Error("the weights do not follow from the seed alone")
	}
	if half := len(first) / 2; bytes.Equal(first[:half], first[half:]) {
		t.Error("the valuer learned nothing")
	}
}
