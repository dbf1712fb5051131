package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// Explain gives the first reason that fits, from the reckoning, the log and the promises that it heard.
func (l *level) Explain(view *disland.View, talk *game.Talk) string {
	if view.Outcome == nil {
		return ""
	}
	m, players := l.mindOf(view, talk, rand.New(rand.NewPCG(0, 0))), view.Outcome.Players
	rival := m.bestOf(game.Everyone(len(players)).Without(m.seat), func(seat int) int {
		return players[seat].LivesLeft*(disland.FullHealth+1) + players[seat].Health
	})
	if slices.Contains(view.Outcome.Winners, m.seat) {
		return m.whyWon(players[m.seat], players[rival], rival)
	}
	return m.whyLost(players[m.seat], players[rival])
}

// prevails reports whether a player would have won, or shared the win, with so many lives.
func prevails(own disland.Reckoning, lives int, rival disland.Reckoning) bool {
	own.LivesLeft = lives
	return lives > 0 && own.Compare(rival) >= 0
}

func (m *mind) whyWon(own, runnerUp disland.Reckoning, rival int) string {
	var together [disland.MaxSeats]int
	for _, deeds := range m.past.Turns[:m.Turn+1] {
		for ally := range deeds[m.seat].Allies.All() {
			together[ally]++
		}
	}
	friend := m.bestOf(game.Everyone(m.house.Seats), func(seat int) int { return together[seat] })
	victim, turn := m.lastBetrayal()
	hadGoal := m.house.Goals && own.Goal.Met && (m.Party || own.Weapon != disland.Chainsaw && own.Weapon != disland.Molotov)
	switch done := m.damage()[m.seat][rival]; {
	case turn > 0:
		return fmt.Sprintf("won_betraying %d %d", victim, turn)
	case hadGoal && !prevails(own, own.LivesLeft-1, runnerUp):
		return fmt.Sprintf("won_goal %s", own.Weapon)
	case together[friend] >= max(3, m.Turn/2):
		return fmt.Sprintf("won_allied %d %d", friend, together[friend])
	case done >= disland.FullHealth:
		return fmt.Sprintf("won_hunting %d %d", rival, done)
	}
	return fmt.Sprintf("won %d", own.LivesLeft)
}

func (m *mind) whyLost(own, winner disland.Reckoning) string {
	damage := m.damage()
	hunter := m.bestOf(game.Everyone(m.house.Seats), func(seat int) int { return damage[seat][m.seat] })
	victim, turn := m.lastBetrayal()
	breaker, wronged := m.lastWrong()
	switch drownings, last := m.drownings(); {
	case own.GoalPenalty > 0 && prevails(own, own.Lives-own.QuotaPenalty, winner):
		return fmt.Sprintf("missed_goal %s", own.Weapon)
	case own.QuotaPenalty > 0 && prevails(own, own.Lives-own.GoalPenalty, winner):
		return fmt.Sprintf("missed_quota %d %d", own.Dealt, own.Quota)
	case wronged > 0 && wronged >= turn:
		return fmt.Sprintf("trusted %d %d", breaker, wronged)
	case turn > 0:
		return fmt.Sprintf("lost_betraying %d %d", victim, turn)
	case drownings > 0 && prevails(own, own.LivesLeft+1, winner), drownings > 1:
		return fmt.Sprintf("drowned %d", last)
	case damage[hunter][m.seat] >= disland.FullHealth:
		return fmt.Sprintf("hunted %d %d", hunter, damage[hunter][m.seat])
	}
	return fmt.Sprintf("lost %d", own.LivesLeft)
}

// lastBetrayal is to whom it last broke its word, and in which turn, or 0.
func (m *mind) lastBetrayal() (victim, turn int) {
	for _, r := range m.remarks {
		if r.Seat == m.seat && r.Honesty == game.Lie && r.Owed.Len() == 1 {
			victim, turn = r.Owed.First(), r.Tested
		}
	}
	return victim, turn
}

// lastWrong is who last broke its word to the bot, and in which turn, or 0.
func (m *mind) lastWrong() (breaker, turn int) {
	for _, r := range m.remarks {
		if r.Honesty == game.Lie && m.reliedOn(&r) {
			breaker, turn = r.Seat, r.Tested
		}
	}
	return breaker, turn
}

// drownings is how many lives the sea took from it, and the turn of the last.
func (m *mind) drownings() (count, last int) {
	for e := range m.History() {
		if count > 0 && last == 0 && e.Kind == disland.TurnBegun {
			last = e.Amount
		}
		count += when(e.Kind == disland.Died && e.Why == disland.Drowned && int(e.Seat) == m.seat, 1)
	}
	return count, last
}

// damage is what the attacks that each player led did to each other player.
func (m *mind) damage() (done [disland.MaxSeats][disland.MaxSeats]int) {
	for e := range m.History() {
		if e.Kind == disland.Harmed && e.Seats != 0 && e.Seat != e.Other {
			done[e.Other][e.Seat] += e.Amount
		}
	}
	return done
}
