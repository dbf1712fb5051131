package table

// The codes of a table's refusals, besides those of its game.
const (
	BadSetup    = "bad_setup"
	BadName     = "bad_name"
	BadToken    = "bad_token"
	TableFull   = "table_full"
	StalePrompt = "stale_prompt"
	NoRecord    = "no_record"
	StillInPlay = "still_in_play"
)
