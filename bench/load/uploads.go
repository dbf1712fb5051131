package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/record"
	api "github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/table/tabletest"
	"github.com/parlor/parlor/internal/testgames"
)

// upload is a request for a study of a record.
type upload struct {
	name, route string
	body        []byte
}

func played(name, occupant string, seats int, options game.Options) (record.Record, error) {
	setup := api.Setup{Game: name, Seats: slices.Repeat([]string{occupant}, seats), Options: options}
	return tabletest.Play(testgames.All, setup, api.WholeMatch)
}

// asJSON takes only values that have one.
func asJSON(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}

// worstUploads is the records that cost the most time or memory. The long matches have so many deals.
func worstUploads(deals int) ([]upload, error) {
	island, noIsland := played("disland", "greedy", 8, nil)
	idle, noIdle := played("outliar", api.Human, 7, game.Options{"games": min(deals, 50), "max_rounds": 99})
	long, noLong := played("yixing", "random", seats, game.Options{"hands": deals})
	if err := errors.Join(noIsland, noIdle, noLong); err != nil {
		return nil, err
	}
	steps := island.Deals[0].Steps
	marked := slices.IndexFunc(steps, func(s record.Step) bool { return bytes.Contains(s.Events[0], []byte(`"marked"`)) })
	repeated := func(times int) []byte {
		island.Deals[0].Steps = slices.Concat(steps[:marked], slices.Repeat(steps[marked:marked+1], times), steps[marked:])
		return asJSON(island)
	}
	// Wrong only in the last thing that is checked, and with every event's keys in another order.
	alteredLate := func(r record.Record) []byte {
		var resorted any
		r.Scores[0]++
		_ = json.Unmarshal(asJSON(r), &resorted)
		return asJSON(resorted)
	}
	filled := func(step string, perDeal int) []byte {
		deal := `{"steps":[` + strings.Repeat(step+",", perDeal-1) + step + `]},`
		return []byte(`{"format":"parlor-record","version":1,"deals":[` + strings.Repeat(deal, (record.MaxSize-100)/len(deal)) + `{}]}`)
	}
	return []upload{
		{"32 MB of empty steps", "verify", filled(`{}`, 10_000_000)},
		{"32 MB of small steps", "verify", filled(`{"events":["`+strings.Repeat("x", 120)+`"]}`, 5000)},
		{"32 MB of large steps", "verify", filled(`{"events":["`+strings.Repeat("x", 60_000)+`"]}`, 10)},
		{"a step 100,000 times", "replay?open=true", repeated(100_000)},
		{"a step 4,500 times", "replay?open=true", repeated(4500)},
		{"99 rounds of Outliar", "replay?open=true", asJSON(idle)},
		{"the longest Outliar, altered", "verify", alteredLate(idle)},
		{"the longest Yixing, altered", "verify", alteredLate(long)},
	}, nil
}
