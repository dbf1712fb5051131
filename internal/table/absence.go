package table

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/record"
)

// mostHandovers is how many a deal's record notes, so that it stays within a record's bounds.
const mostHandovers = 500

// StandIn lets a bot play a person's seat, as that person or the host asks. Only that person can
// take it back.
func (t *Table) StandIn(key Key, standing Standing) error {
	own, err := t.holder(key)
	if err == nil {
		err = t.room.checkSeat(standing.Seat)
	}
	if err == nil && standing.Seat != own {
		err = t.requireHost(key)
	}
	switch {
	case err != nil:
		return err
	case t.room.Phase == inLobby:
		return game.Refuse(NotInPlay, "a bot stands in only once a match has begun")
	case t.room.Seats[standing.Seat].Bot != "":
		return game.Refuse(BadSeat, "seat %d is a bot's", standing.Seat+1)
	case !standing.On && standing.Seat != own:
		return game.Refuse(BadSeat, "only its own player can take seat %d back", standing.Seat+1)
	}
	t.handOver(standing.Seat, standing.On)
	return nil
}

func (t *Table) handOver(at int, toBot bool) {
	if t.room.Seats[at].StandIn == toBot {
		return
	}
	room, handover := t.room.edit(), record.ToBot
	if room.Seats[at].StandIn = toBot; !toBot {
		// Whoever returns gets a whole turn's time.
		room.Seats[at].Left, handover, t.play.turns[at] = false, record.ToHolder, turn{}
		t.passHosting(room)
	}
	t.write(op{Room: room})
	if room.Phase == inMatch && t.play.handovers < mostHandovers {
		t.write(op{Step: &record.Step{Seat: &at, Handover: handover}})
	}
}

// Leave gives a seat up in the lobby. Later it gives the seat to a bot, and its player may still
// return until the table goes back to its lobby. Hosting passes on.
func (t *Table) Leave(key Key) error {
	at, err := t.holder(key)
	if err != nil {
		return err
	}
	if t.room.Phase != inLobby {
		t.handOver(at, true)
	}
	room := t.room.edit()
	if room.Seats[at].Left = true; room.Phase == inLobby {
		room.vacate(at, left, "")
	}
	t.passHosting(room)
	t.rewrite(room)
	return nil
}
