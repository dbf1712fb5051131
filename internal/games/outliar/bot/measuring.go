package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/outliar"
)

// measuring lists the bots that show what talk is worth. All are hard, but for how they speak or listen.
func measuring() []game.Bot[outliar.Action, outliar.View] {
	deaf := hard
	deaf.deaf = true
	bots := []game.Bot[outliar.Action, outliar.View]{{Name: "hard:deaf", Strategy: &deaf, ArenaOnly: true}}
	add := func(name string, says func(heckle) outliar.Remark) {
		bots = append(bots, game.Bot[outliar.Action, outliar.View]{Name: "hard:" + name, Strategy: heckler{&hard, says}, ArenaOnly: true})
	}
	add("silent", func(heckle) outliar.Remark { return outliar.Remark{} })
	add("blurter", func(h heckle) outliar.Remark { return about(outliar.Suspect, h.Suspect) })
	add("framer", func(h heckle) outliar.Remark { return about(outliar.Suspect, h.innocent()) })
	add("scatter", func(h heckle) outliar.Remark { return about(outliar.Suspect, h.other(h.luck)) })
	add("sweeper", func(h heckle) outliar.Remark { return about(outliar.Suspect, h.other(h.spoken)) })
	add("echo", func(h heckle) outliar.Remark { return about(outliar.Suspect, h.lastAccused) })
	add("bluffer", func(heckle) outliar.Remark { return plain(outliar.Ready) })
	add("inventor", func(h heckle) outliar.Remark {
		return outliar.Remark{Word: outliar.Saw, Seat: h.other(h.luck), Card: outliar.Colour(h.innocent())}
	})
	return bots
}

// heckler speaks at each new moment and after each statement of another's. It chooses as if it had said nothing.
type heckler struct {
	*level
	says func(heckle) outliar.Remark
}

// heckle is what a heckler goes by.
type heckle struct {
	*outliar.View
	spoken, lastAccused, luck int
}

// other counts round the other seats.
func (h heckle) other(n int) int { return (h.Seat + 1 + n%(h.House.Seats-1)) % h.House.Seats }

func (h heckle) innocent() int {
	return game.Everyone(h.House.Seats).Without(h.Seat).Without(h.Suspect).First()
}

func (b heckler) Speak(v *outliar.View, _ []outliar.Action, talk *game.Talk, _ game.Budget, rng *rand.Rand) (string, game.Seats) {
	h, justSpoke := heckle{View: v, lastAccused: v.Suspect}, false
	for _, said := range talk.Heard {
		remark := outliar.RemarkOf(said.Text)
		if justSpoke = said.Seat == v.Seat && said.Moment == talk.Moment.Number; said.Seat == v.Seat {
			h.spoken++
		} else if remark.Word == outliar.Suspect && remark.Seat != v.Seat {
			h.lastAccused = remark.Seat
		}
	}
	for range h.spoken + 1 {
		h.luck = rng.IntN(v.House.Seats - 1)
	}
	return when(!justSpoke, b.says(h)).String(), 0
}

func (b heckler) ChooseAfter(v *outliar.View, legal []outliar.Action, talk *game.Talk, budget game.Budget, rng *rand.Rand) outliar.Action {
	others := *talk
	others.Heard = slices.DeleteFunc(slices.Clone(talk.Heard), func(said game.Statement) bool { return said.Seat == v.Seat })
	return b.level.ChooseAfter(v, legal, &others, budget, rng)
}
