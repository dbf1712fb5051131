// Command train-master makes the weights of Yixing's master bot. Run it from the repository's root. The same flags give
// the same file on any machine.
//
// The reader learns first, from hands that hard bots play, with their hidden tiles as the truth. Then the valuer
// learns, over some rounds, from hands that the master plays against itself with what it knows so far.
package main

import (
	"bytes"
	"flag"
	"log"
	"os"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing/bot"
)

type course struct {
	seed                        uint64
	watched, rounds, roundHands int
}

func main() {
	var c course
	flag.Uint64Var(&c.seed, "seed", 1, "which hands, and which first weights")
	flag.IntVar(&c.watched, "watched", 6000, "how many hands the reader learns from")
	flag.IntVar(&c.rounds, "rounds", 2, "how often the valuer plays and learns")
	flag.IntVar(&c.roundHands, "hands", 8000, "how many hands a round has")
	out := flag.String("out", "internal/games/yixing/bot/master.weights", "the file to write, after each stage")
	flag.Parse()
	c.run(func(stage string, mind *bot.Mind) {
		var weights bytes.Buffer
		// A buffer takes any write.
		_ = mind.Save(&weights)
		if err := os.WriteFile(*out, weights.Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
		log.Print(stage)
	})
}

func (c course) run(learned func(stage string, mind *bot.Mind)) {
	seed := game.SeedOf(c.seed).Derive("master", 0)
	mind := bot.NewMind(seed.Rand())
	teachReader(mind.Reader, playAll(c.watched, seed.Derive("watched", 0), watch), seed.Derive("reader", 0).Rand())
	learned("the reader has learned", mind)
	var played []run
	for round := range uint64(c.rounds) {
		played = append(played, playAll(c.roundHands, seed.Derive("round", round), practise(mind))...)
		teachValuer(mind.Valuer, played, seed.Derive("valuer", round).Rand())
		learned("the valuer has had a round", mind)
	}
}
