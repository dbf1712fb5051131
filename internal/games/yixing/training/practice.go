package training

import (
	"errors"
	"fmt"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/bot"
	"github.com/parlor/parlor/mahjong"
)

// hand is a practice in play.
type hand struct {
	*yixing.Driver
	seat   int
	rivals [yixing.Seats]bot.Strategy
	// taught is a lesson's actions that are still to come, and step counts those that have been played.
	taught []string
	step   int
	moves  []yixing.Move
}

// practise plays a practice's moves, and then on to the learner's next question.
func practise(p yixing.Practice, budget game.Budget) (any, error) {
	begin := arrange
	if p.Lesson != "" {
		begin = arrangeLesson
	}
	h, err := begin(p)
	for i := 0; err == nil && i < len(p.Moves); i++ {
		if err = h.play(p.Moves[i]); err != nil {
			err = fmt.Errorf("move %d cannot be played: %s", i+1, err.Error())
		}
	}
	if err != nil {
		return nil, err
	}
	if p.Hint {
		return h.hint(budget), nil
	}
	frames := []yixing.Frame{{View: h.board()}}
	h.OnEvent = func(event yixing.Event) {
		if told, ok := (&yixing.Rules{}).Tell(&h.State, event, game.Viewer{Seat: h.seat}).(*yixing.Told); ok {
			frames = append(frames, yixing.Frame{View: h.board(), Told: told})
		}
	}
	if p.Action != "" {
		if err := h.play(yixing.Move{Seat: h.seat, Action: p.Action}); err != nil {
			return nil, err
		}
	}
	h.playRivals(budget)
	// An offer is told to nobody, and changes what the board says.
	frames[len(frames)-1].View = h.board()
	reply := yixing.Practised{Moves: append([]yixing.Move{}, h.moves...), Frames: frames, Legal: yixing.Spell(h.legal()), Step: h.step}
	if len(h.taught) > 0 {
		reply.Taught = h.taught[0]
	}
	return reply, nil
}

func arrange(p yixing.Practice) (*hand, error) {
	house, err := yixing.NewHouse(p.Options)
	if err != nil {
		return nil, err
	} else if p.Seat < 0 || p.Seat >= yixing.Seats || len(p.Bots) > yixing.Seats {
		return nil, errors.New("a table has the seats 0 to 3")
	}
	wall := make([]mahjong.Tile, len(p.Wall))
	for i, name := range p.Wall {
		if err := wall[i].UnmarshalText([]byte(name)); err != nil {
			return nil, err
		}
	}
	h, err := deal(house, p.Dealer, p.Streak, wall)
	if err != nil {
		return nil, err
	}
	h.seat = p.Seat
	for seat := range h.rivals {
		// A record may name a bot that is not here, such as a program.
		h.rivals[seat] = bot.Named("normal")
		if seat < len(p.Bots) && bot.Named(p.Bots[seat]) != nil {
			h.rivals[seat] = bot.Named(p.Bots[seat])
		}
	}
	return h, nil
}

// deal begins a match of one hand.
func deal(house yixing.House, dealer, streak int, wall []mahjong.Tile) (*hand, error) {
	dealt, err := yixing.ArrangedDeal(dealer, streak, wall)
	if err != nil {
		return nil, err
	}
	house.Hands, house.Rounds = 1, 0
	h := &hand{Driver: drive(house)}
	h.Inject(dealt)
	return h, nil
}

func (h *hand) board() *yixing.Board { return boardOf(yixing.ViewOf(h.Driver, h.seat)) }

func (h *hand) legal() []yixing.Action {
	if !h.Rules.Waiting(&h.State).Has(h.seat) {
		return nil
	}
	return h.Rules.Legal(&h.State, h.seat, nil)
}

func (h *hand) play(move yixing.Move) error {
	var action yixing.Action
	if err := action.UnmarshalText([]byte(move.Action)); err != nil {
		return err
	} else if move.Seat < 0 || move.Seat >= yixing.Seats {
		return errors.New("a table has the seats 0 to 3")
	}
	if move.Seat == h.seat && len(h.taught) > 0 {
		if action.String() != h.taught[0] {
			return game.Refuse(game.IllegalAction, "the lesson goes on with %q", h.taught[0])
		}
		h.taught, h.step = h.taught[1:], h.step+1
	}
	h.moves = append(h.moves, move)
	return h.Act(move.Seat, action)
}

// playRivals answers for the bots until the learner is asked, or the hand ends.
func (h *hand) playRivals(budget game.Budget) {
	for waiting := h.Rules.Waiting(&h.State); waiting != 0 && !waiting.Has(h.seat) && !budget.Spent(); waiting = h.Rules.Waiting(&h.State) {
		seat := waiting.First()
		action := h.Ask(seat, h.rivals[seat], game.SeedOf(uint64(len(h.moves))).Rand())
		// A bot's choice is legal.
		_ = h.play(yixing.Move{Seat: seat, Action: action.String()})
	}
}

func (h *hand) hint(budget game.Budget) any {
	if h.State.Step == yixing.Ended {
		return nil
	}
	return bot.Coach.Hint(yixing.ViewOf(h.Driver, h.seat), h.legal(), budget, game.Seed{}.Rand())
}
