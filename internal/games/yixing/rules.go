// Package yixing is Yixing mahjong (宜兴麻将): its rules, its scoring and what each seat may see.
package yixing

import (
	"slices"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/mahjong"
)

// Definition is the game without its bots.
var Definition = game.Definition[State, Action, Event, View]{
	Name:     "yixing",
	Revision: 1,
	MinSeats: Seats,
	MaxSeats: Seats,
	Options:  func(int) []game.Option { return Options() },
	Measure:  measure,
	Tools:    map[string]game.Tool{"calculate": calculate, "settle": settle},
	New: func(_ int, options game.Options) (game.Rules[State, Action, Event, View], error) {
		house, err := NewHouse(options)
		if err != nil {
			return nil, err
		}
		return &Rules{house}, nil
	},
}

// Rules is the game under one table's house rules. Package game says what its methods do.
type Rules struct{ House House }

func (*Rules) Prior(opening Event) (s State) {
	// The first dealer is drawn with the first deal, not inherited.
	if opening.deal != nil && opening.deal.Played > 0 {
		s.Standing = opening.deal.Standing
	}
	return s
}

func (*Rules) Phase(s *State) game.Phase {
	switch {
	case s.Outcome.MatchOver:
		return game.Over
	case s.Step == Undealt || s.Step == Ended:
		return game.Undealt
	default:
		return game.InPlay
	}
}

func (*Rules) Scores(s *State) []float64 {
	scores := make([]float64, Seats)
	for seat, score := range s.Scores {
		scores[seat] = float64(score)
	}
	return scores
}

// Deal shuffles the tiles from ascending order. The first deal then draws its dealer.
func (*Rules) Deal(s *State, dice *game.Dice, out []Event) []Event {
	d := &deal{Standing: s.nextStanding(), Wall: orderedWall}
	game.Shuffle(dice, d.Wall[:])
	if d.Played == 0 {
		d.Dealer = dice.Below(Seats)
	}
	return append(out, Event{kind: dealt, seat: uint8(d.Dealer), deal: d})
}

var orderedWall = func() (wall [wallSize]mahjong.Tile) {
	const plain = mahjong.Kinds * copies
	for i := range plain {
		wall[i] = mahjong.Tile(i / copies)
	}
	copy(wall[plain:], (^FlowerTiles(0)).Tiles())
	return wall
}()

func (s *State) nextStanding() Standing {
	next := s.Standing
	if s.Step != Ended {
		return next
	}
	next.Played++
	if s.Outcome.DealerStays {
		next.Streak++
	} else {
		next.Dealer, next.Streak, next.Passes = after(s.Dealer, 1), 0, s.Passes+1
	}
	return next
}

func (*Rules) Waiting(s *State) game.Seats {
	switch s.Step {
	case Playing, LastTileOffered:
		return game.Seats(0).With(s.Turn)
	case Claiming, Robbing:
		if s.waiting != 0 && s.answersMatter() {
			return s.waiting
		}
	}
	return 0
}

func (r *Rules) Legal(s *State, seat int, out []Action) []Action {
	switch s.Step {
	case Playing:
		return r.turnActions(s, out)
	case LastTileOffered:
		return append(out, Action{Verb: DoDraw}, Action{Verb: DoDecline})
	default:
		return s.private[seat].offer.actions(s.Last.Tile, out)
	}
}

// Default takes a win. Otherwise it leaves the hand as it was, as far as it can.
func (r *Rules) Default(s *State, seat int) Action {
	legal := r.Legal(s, seat, nil)
	if legal[0].Verb == DoWin {
		return legal[0]
	}
	if drawn := (Action{DoDiscard, s.hands[seat].Drawn}); s.Places[seat].HasDrawn && slices.Contains(legal, drawn) {
		return drawn
	}
	return legal[len(legal)-1]
}

func (r *Rules) Validate(s *State, seat int, action Action) error {
	if !r.allows(s, seat, action) {
		return r.refusal(s, seat, action)
	}
	return nil
}

func (r *Rules) Decide(s *State, seat int, action Action, out []Event) []Event {
	switch s.Step {
	case Playing:
		return r.playTurn(s, action, out)
	case LastTileOffered:
		return r.answerLastTile(s, action, out)
	default:
		return append(out, Event{kind: answered, seat: uint8(seat), action: action})
	}
}

func (r *Rules) allows(s *State, seat int, action Action) bool {
	switch {
	case s.Step == Playing && action.Verb == DoDiscard:
		return action.Tile < mahjong.Kinds && s.hands[seat].Tiles[action.Tile] > 0 && !r.barred(s).Has(action.Tile)
	default:
		var buffer [2 * handSize]Action
		return slices.Contains(r.Legal(s, seat, buffer[:0]), action)
	}
}

func (r *Rules) Advance(s *State, _ *game.Dice, out []Event) []Event {
	switch s.Step {
	case Opening:
		return r.open(s, out)
	case Replacing:
		return r.replace(s, out)
	default:
		return r.resolveClaims(s, out)
	}
}

const (
	dealRest   = 900 * time.Millisecond
	flowerRest = 450 * time.Millisecond
	// bigWinRest is time to stage a big win, and then to read its bill.
	bigWinRest = 12 * time.Second
)

func (r *Rules) Tempo(s *State) game.Tempo {
	switch {
	case s.Step == Opening && s.TilesLeft == wallSize-Seats*handSize:
		return game.Tempo{Rest: dealRest}
	case s.Step == Replacing && s.owed == forFlower:
		return game.Tempo{Rest: flowerRest}
	case s.Step == Ended && r.House.isBig(&s.Outcome.Win):
		return game.Tempo{Rest: bigWinRest}
	default:
		return game.Tempo{Secret: s.Step == Claiming || s.Step == Robbing}
	}
}
