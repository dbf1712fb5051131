package record

import "github.com/parlor/parlor/game"

// The bounds on a record. The longest deal that a table can play, 99 rounds of Outliar for seven,
// has under 4,000 steps, and the longest match 50 such deals.
const (
	// MaxSize is in bytes. A hand of mahjong takes about 15 kB.
	MaxSize  = 32 << 20
	MaxDeals = 1000
	// MaxDealSteps and MaxDealEvents hold for one deal, and MaxSteps and MaxEvents for all together.
	MaxDealSteps  = 6000
	MaxDealEvents = 8000
	MaxSteps      = 250_000
	MaxEvents     = 300_000

	// MaxStatements is for all deals together. In one, each seat has game.MaxStatements and a reason.
	MaxStatements = 100_000

	// maxReason is the most bytes of a bot's reason.
	maxReason = 200
	// maxPart is the most bytes of one step, or of any other field.
	maxPart   = 64 << 10
	maxFields = 64
	// maxReplay is the most bytes of a replay's patches. The longest deal's take under 1 MB.
	maxReplay = 4 << 20
)

// The codes of a record's refusals.
const (
	BadRecord     = "bad_record"
	NewerRecord   = "newer_record"
	AlteredRecord = "altered_record"
	LargeRecord   = "large_record"
)

// ErrTooLarge refuses a record of over MaxSize.
var ErrTooLarge = game.Refuse(LargeRecord, "a record is at most %d MiB", MaxSize>>20)

// ErrStopped ends a study whose budget is spent.
var ErrStopped error = &game.Refusal{
	Code: LargeRecord, Details: map[string]string{"why": "time"},
	Message: "this record takes too long to check here; use `parlor verify` or the offline file, or send one deal at a time",
}

func tooMany(whole string, most int, parts string) error {
	return game.Refuse(LargeRecord, "%s has at most %d %s", whole, most, parts)
}
