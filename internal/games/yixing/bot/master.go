package bot

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/bot/neural"
)

// Mind is what the master has learned.
type Mind struct {
	// Reader says what rivals hold and wait for, and Valuer corrects what the search makes of a hand.
	Reader, Valuer *neural.Net
}

// NewMind knows nothing yet.
func NewMind(rng *rand.Rand) *Mind {
	return &Mind{neural.New(rng, readerInputs, 32, 16, readings), neural.New(rng, valuerInputs, 32, 16, len(Afterstate{}.sizes))}
}

// Save writes the weights.
func (m *Mind) Save(w io.Writer) error { return errors.Join(m.Reader.Save(w), m.Valuer.Save(w)) }

// Load is the reverse of Save.
func (m *Mind) Load(r io.Reader) error { return errors.Join(m.Reader.Load(r), m.Valuer.Load(r)) }

// tools/train-master makes this file.
//
//go:embed master.weights
var weights []byte

var learned = sync.OnceValue(func() *Mind {
	m := NewMind(game.Seed{}.Rand())
	if err := m.Load(bytes.NewReader(weights)); err != nil {
		panic(err)
	}
	return m
})

// appraiser gives appraisals of one view, each with a sample of its own. They share one reading.
func (m *Mind) appraiser(view *yixing.View, caution float32, rng *rand.Rand) func() *appraisal {
	var r *reading
	return func() *appraisal {
		a := newAppraisal(view, caution, game.Budget{}, rng)
		if r == nil {
			r = a.read(m.Reader)
		}
		a.reading, a.valuer = r, m.Valuer
		r.inform(a)
		return a
	}
}

// master is the hard level's search with a Mind. It searches again between the actions that are close.
type master struct{ personality personality }

const (
	masterSearches = 4
	masterDiscards = 7
	// An action stays in the running while it is within this many points, and this part of the hand's worth, of the best.
	closePoints, closePart = .15, .06
)

func (m master) Choose(view *yixing.View, legal []yixing.Action, budget game.Budget, rng *rand.Rand) yixing.Action {
	return learned().choose(view, legal, m.personality, masterSearches, budget, rng).action
}

func (m *Mind) choose(view *yixing.View, legal []yixing.Action, p personality, searches int, budget game.Budget, rng *rand.Rand) valued {
	if action, ok := obvious(view, legal); ok {
		return valued{action: action}
	}
	appraise := m.appraiser(view, float32(p.caution)/100, rng)
	a := appraise()
	likely := a.likelyDiscards(a.thumb.now, view.Banned, masterDiscards)
	var running []valued
	for _, action := range legal {
		if action.Verb != yixing.DoDiscard || slices.Contains(likely, action.Tile) {
			running = append(running, p.leaning(a, a.of(action)))
		}
	}
	for done := 1; ; done++ {
		slices.SortStableFunc(running, func(x, y valued) int { return cmp.Compare(y.points, x.points) })
		least := running[0].points - closePoints - mul(closePart, running[0].points+a.stake[0])
		for len(running) > 1 && running[len(running)-1].points < least {
			running = running[:len(running)-1]
		}
		if len(running) == 1 || done == searches || budget.Spent() {
			return running[0]
		}
		a = appraise()
		for i := range running {
			running[i].points += (p.leaning(a, a.of(running[i].action)).points - running[i].points) / float32(done+1)
		}
	}
}
