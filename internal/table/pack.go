package table

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
)

// mostOutdated is how many replaced rooms and dropped lines of chat the stored entries may hold.
const mostOutdated = 10

// Deal is a deal that can no longer change, with all that its record needs.
type Deal struct {
	Match, Number int
	// Data is the JSON of a closedDeal.
	Data []byte
}

// closedDeal is the stored form of a Deal.
type closedDeal struct {
	Game    string          `json:"game"`
	Rules   int             `json:"rules"`
	Options game.Options    `json:"options"`
	Players []record.Player `json:"players"`
	Seed    game.Seed       `json:"seed"`
	// Scores is the match's after this deal, and absent if the deal was not played to its end.
	Scores []float64 `json:"scores,omitempty"`
	// Ending is set on a match's last deal.
	Ending record.Ending      `json:"ending,omitempty"`
	Talk   []record.Statement `json:"talk,omitempty"`
	Steps  []record.Step      `json:"steps,omitempty"`
}

// checkpoint is the stored form of all that a table's entries add up to, apart from its closed deals.
type checkpoint struct {
	Room     room       `json:"room"`
	Said     []said     `json:"said,omitempty"`
	Receipts []receipt  `json:"receipts,omitempty"`
	Play     *savedPlay `json:"play,omitempty"`
}

type savedPlay struct {
	Players   []record.Player `json:"players"`
	Deals     int             `json:"deals"`
	Seed      game.Seed       `json:"seed"`
	Ready     game.Seats      `json:"ready,omitempty"`
	Handovers int             `json:"handovers,omitempty"`
	Answers   []answers       `json:"answers"`
	Missed    [][]Missed      `json:"missed"`
	// Steps is the latest deal's, and absent once the match has ended, since that deal is closed then.
	Steps json.RawMessage `json:"steps,omitempty"`
	// Talk goes with Steps.
	Talk        []record.Statement `json:"talk,omitempty"`
	Reputations []game.Reputation  `json:"reputations,omitempty"`
	// Best and Absent are for a circle's ledger.
	Best   []bestDeal `json:"best,omitempty"`
	Absent game.Seats `json:"absent,omitempty"`
}

var endings = map[phase]record.Ending{finished: record.Finished, abandoned: record.Abandoned}

// stepList is the latest deal's steps as JSON, and nil if that deal is closed.
func (p *play) stepList() json.RawMessage {
	if len(p.steps) == 0 {
		return nil
	}
	return slices.Concat([]byte("["), p.steps[1:], []byte("]"))
}

// latestDeal is the deal on the table, as it stands.
func (t *Table) latestDeal() Deal {
	p := t.play
	deal := closedDeal{
		Game: t.room.Game, Rules: t.room.Rules, Options: t.room.Options, Players: p.players,
		Seed: p.seed, Ending: endings[t.room.Phase], Talk: p.statements,
	}
	if !p.inDeal() {
		deal.Scores = p.match.Scores()
	}
	// The steps are JSON already, and would be checked all over again.
	head := encode(deal)
	return Deal{Match: t.room.Match, Number: p.deals, Data: slices.Concat(head[:len(head)-1], []byte(`,"steps":[`), p.steps[1:], []byte("]}"))}
}

// closeDeal waits for the next deal or the match's end, because a seat can change hands until then.
func (t *Table) closeDeal() {
	if len(t.play.steps) > 0 {
		if t.room.Circle != "" {
			t.play.noteBestDeals()
		}
		t.closed, t.play.steps, t.play.statements = append(t.closed, t.latestDeal()), nil, nil
	}
}

func (t *Table) isDueToPack() bool {
	return t.env.Packs && !t.keepsEntries && (len(t.closed) > 0 || t.outdated >= mostOutdated)
}

// pack is the closed deals and a checkpoint.
func (t *Table) pack() Write {
	saved := checkpoint{Room: t.room, Receipts: t.receipts}
	for _, channel := range slices.Sorted(maps.Keys(t.chat)) {
		saved.Said = append(saved.Said, t.chat.linesOf(channel)...)
	}
	if p := t.play; p != nil {
		saved.Play = &savedPlay{
			Players: p.players, Deals: p.deals, Seed: p.seed, Ready: p.ready, Handovers: p.handovers,
			Answers: p.answers, Missed: p.missed, Steps: p.stepList(), Talk: p.statements,
		}
		if t.room.Circle != "" {
			saved.Play.Best, saved.Play.Absent = p.best, p.absent
		}
		if p.match.Talks() {
			saved.Play.Reputations = p.talk.Reputations
		}
	}
	t.outdated = 0
	entry := Entry{Match: t.room.Match, Data: encode([]op{{Checkpoint: &saved}})}
	return Write{Entries: []Entry{entry}, Checkpoint: true, Deals: t.closed, Unchanged: len(t.unsaved) == 0}
}

// restore sets a new table to a checkpoint.
func (t *Table) restore(saved *checkpoint, from Source) (err error) {
	t.setRoom(saved.Room)
	t.receipts = saved.Receipts
	if t.chat.add(saved.Said); saved.Play == nil {
		return nil
	}
	if t.play, err = newPlay(t.env.Games, t.room); err != nil {
		return err
	}
	p, kept := t.play, saved.Play
	p.players, p.deals, p.seed, p.hash, p.ready, p.handovers = kept.Players, kept.Deals, kept.Seed, kept.Seed.Hash(), kept.Ready, kept.Handovers
	p.absent = kept.Absent
	copy(p.best, kept.Best)
	copy(p.answers, kept.Answers)
	copy(p.missed, kept.Missed)
	copy(p.talk.Reputations, kept.Reputations)
	p.talk.Begin(p.seed)
	deal := closedDeal{Talk: kept.Talk}
	if kept.Steps != nil {
		p.steps = slices.Concat([]byte(","), kept.Steps[1:len(kept.Steps)-1])
		err = json.Unmarshal(kept.Steps, &deal.Steps)
	} else if p.deals > 0 {
		deal, err = closedDealOf(from, t.room.Match, p.deals)
	}
	for i := 0; err == nil && i < len(deal.Steps); i++ {
		var events []engine.Event
		if events, err = deal.Steps[i].Decode(p.match); err == nil && i == 0 {
			p.match.Rewind(events[0])
			p.scoresBefore = p.match.Scores()
		} else if deal.Steps[i].Seat == nil {
			p.advances++
		}
		for _, event := range events {
			p.match.Apply(event)
		}
		for ; len(deal.Talk) > 0 && deal.Talk[0].After == i+1; deal.Talk = deal.Talk[1:] {
			deal.Talk[0].Tell(p.talk, p.match)
		}
	}
	p.stepCount, p.statements = len(deal.Steps), kept.Talk
	p.asked = t.toAsk()
	return err
}

func closedDealOf(from Source, match, number int) (closedDeal, error) {
	found, err := from.Deals(match, number)
	if err != nil {
		return closedDeal{}, sourceError{err}
	} else if len(found) == 0 {
		return closedDeal{}, fmt.Errorf("deal %d is missing", number)
	}
	return found[0].open()
}

func (d Deal) open() (deal closedDeal, err error) {
	if err := json.Unmarshal(d.Data, &deal); err != nil {
		return deal, fmt.Errorf("deal %d of match %d is %w: %s", d.Number, d.Match, ErrDamaged, err.Error())
	}
	return deal, nil
}
