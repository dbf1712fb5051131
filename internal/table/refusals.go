package table

// The codes of a table's refusals, besides those of its game.
const (
	BadSetup    = "bad_setup"
	BadName     = "bad_name"
	BadFace     = "bad_face"
	FaceTaken   = "face_taken"
	BadReaction = "bad_reaction"
	BadToken    = "bad_token"
	TableFull   = "table_full"
	StalePrompt = "stale_prompt"
	StaleMatch  = "stale_match"
	BadNonce    = "bad_nonce"
	BadSeat     = "bad_seat"
	BadChat     = "bad_chat"
	BadTicket   = "bad_ticket"
	NotHost     = "not_host"
	MembersOnly = "members_only"
	TableLocked = "table_locked"
	Barred      = "barred"
	// StillConnected refuses to recover a seat or a member whose old device is at a table.
	StillConnected = "still_connected"
	// InCircle refuses what a circle's table leaves to its circle.
	InCircle = "in_circle"
	// InPlay refuses what must wait for the match's end, and NotInPlay what needs a match.
	InPlay      = "in_play"
	NotInPlay   = "not_in_play"
	EmptySeat   = "empty_seat"
	NoCoach     = "no_coach"
	NoRecord    = "no_record"
	StillInPlay = "still_in_play"
)
