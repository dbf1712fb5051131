package outliar

import (
	"slices"

	"github.com/parlor/parlor/game"
)

var stages = [...]Stage{
	Between: StageEnded, Choosing: StageChoosing, Revealed: StageRevealed, Voting: StageVoting, Tallied: StageTallied,
	Targeting: StageTargeting, Placing: StagePlacing, Taking: StageTaking, Giving: StageGiving, Resolved: StageResolved,
}

func (h *House) Show(v *View) any { return h.ShowAfter(v, &Board{}, nil) }

// ShowAfter returns a *Board, which shares the rounds that had ended by the last one.
func (h *House) ShowAfter(v *View, last, _ any) any {
	before, pile := last.(*Board), v.Pile()
	ended := max(0, min(before.Round-1, len(before.Log), v.played))
	board := &Board{
		Game: v.Game, Games: h.Games, Round: v.played, MaxRounds: h.MaxRounds, Stage: stages[v.Step], Quorum: h.Quorum(),
		Hand: v.Hand.Cards(), Pile: pile[:h.Places()], Sealed: v.Sealed.String(),
		Log: append(make([]RoundLog, 0, v.played), before.Log[:ended]...), Outcome: v.Outcome, Secrets: v.Secrets,
	}
	if v.Suspect != game.Spectator {
		board.Suspect = new(v.Suspect)
	}
	if v.Step >= Targeting {
		board.Actor = new(v.Actor)
	}
	for _, round := range v.Rounds()[ended:] {
		if round.Moves[0].Verb != NoVerb {
			board.Log = append(board.Log, h.showRound(round))
		}
	}
	return board
}

func (h *House) showRound(round Round) RoundLog {
	log := RoundLog{Votes: []Card{}, Tally: []int{}}
	for seat := range round.Order {
		move := round.Moves[seat]
		shown := MoveLog{
			Seat: seat, Verb: move.Verb, Lone: move.Verb == Vote && round.Chose(Vote).Len() == 1, Done: move.Done,
			Gave: move.Gave, Got: move.Got, Seen: move.Seen.Cards(),
		}
		if move.Aimed && move.Verb == Swap {
			shown.Place = new(int(move.At))
		} else if move.Aimed {
			shown.Target = new(int(move.At))
		}
		log.Moves = append(log.Moves, shown)
	}
	if round.Voted() {
		log.Votes = slices.Clone(round.Votes[:h.Seats])
		for seat := range h.Seats {
			log.Tally = append(log.Tally, round.Against(seat))
		}
	}
	return log
}

func (*House) Tell(_ *State, e Event, _ game.Viewer) any {
	switch e.Kind {
	case dealt, roundBegun, revealed, voteCalled, tallied, called, aimed, took, exchanged, ended:
		return Told{Kind: eventNames[e.Kind], Seat: int(e.Seat)}
	default:
		return nil
	}
}
