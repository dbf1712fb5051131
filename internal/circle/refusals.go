package circle

import (
	"github.com/parlor/parlor/game"
)

// The codes of a circle's refusals, besides those that it shares with tables.
const (
	NoCircle      = "no_circle"
	NoMember      = "no_member"
	NoMatch       = "no_match"
	BadKey        = "bad_key"
	BadInvitation = "bad_invitation"
	BadCircle     = "bad_circle"
	BadSheet      = "bad_sheet"
	BadPeriod     = "bad_period"
	NotApproved   = "not_approved"
	NotOwner      = "not_owner"
	LastOwner     = "last_owner"
	// Full names whichever of a circle's limits has been reached.
	Full          = "circle_full"
	CalledAlready = "called_already"
	DamagedCircle = "damaged_circle"
)

// A circle's limits.
const (
	MostMembers    = 1000
	MostWaiting    = 200
	MostDevices    = 16
	MostOpenTables = 500
	MostSeasons    = 200
	// MostResults is for each game.
	MostResults = 1_000_000
)

var (
	errNoCircle = game.Refuse(NoCircle, "there is no such circle")
	errNotOwner = game.Refuse(NotOwner, "only an owner of the circle may do that")
	errDamaged  = game.Refuse(DamagedCircle, "this circle is damaged on the server, and only a backup can bring it back")
)

func noMember(id string) error { return game.Refuse(NoMember, "this circle has no member %.40q", id) }

func checkRoom(has, most int, what string) error {
	if has >= most {
		return game.Refuse(Full, "the limit on %s is %d", what, most)
	}
	return nil
}
