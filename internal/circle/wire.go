package circle

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/table"
)

// Founding asks for a new circle.
type Founding struct {
	table.Once
	Name string `json:"name"`
	// Owner and Face are the first member's.
	Owner string `json:"owner"`
	Face  string `json:"face,omitempty"`
	// Zone is a time zone such as Asia/Shanghai, and by default UTC.
	Zone string `json:"zone,omitempty"`
}

// Joining asks to become a member.
type Joining struct {
	table.Once
	Name string `json:"name"`
	Face string `json:"face,omitempty"`
	// Invitation is needed once the circle's link has been changed.
	Invitation string `json:"invitation,omitempty"`
	// Peek only asks where the link leads.
	Peek bool `json:"peek,omitempty"`
}

// Claiming trades a ticket for a key.
type Claiming struct {
	table.Once
	Ticket string `json:"ticket"`
	// Peek only asks whose ticket it is.
	Peek bool `json:"peek,omitempty"`
}

// Admitted is a member, and the secret that stands for them. A peek has no key.
type Admitted struct {
	ID     string `json:"id"`
	Member string `json:"member,omitempty"`
	Key    string `json:"key,omitempty"`
	// Circle and Name are the circle's name and the member's.
	Circle string `json:"circle"`
	Name   string `json:"name,omitempty"`
	// Waiting says that the key works only once an owner has approved.
	Waiting bool `json:"waiting,omitempty"`
	// Recovers says that the ticket ends the member's other keys.
	Recovers bool `json:"recovers,omitempty"`
}

// Settings changes whatever is given.
type Settings struct {
	table.Once
	Name     string `json:"name,omitempty"`
	Zone     string `json:"zone,omitempty"`
	Approval *bool  `json:"approval,omitempty"`
	// NewLink ends the circle's link, and makes another.
	NewLink bool `json:"new_link,omitempty"`
	// Options replaces the house rules of Game.
	Game    string       `json:"game,omitempty"`
	Options game.Options `json:"options,omitzero" tstype:"Record<string, string | number | boolean>"`
}

// Profile is a member's own new name, face or both.
type Profile struct {
	table.Once
	Name string `json:"name,omitempty"`
	Face string `json:"face,omitempty"`
}

// Owning makes a member an owner, or no longer one.
type Owning struct {
	table.Once
	On bool `json:"on"`
}

// Calling calls the other members to play, at one of the circle's open tables if it is given.
type Calling struct {
	table.Once
	Table string `json:"table,omitempty"`
}

// SeasonChange ends the running season, and begins one if it has a name.
type SeasonChange struct {
	table.Once
	Name string `json:"name,omitempty"`
	// From, an RFC 3339 time, is when. It is by default now, and may lie before.
	From string `json:"from,omitempty"`
}

// Voiding keeps a match from counting.
type Voiding struct {
	table.Once
	// Undo lets it count again.
	Undo bool `json:"undo,omitempty"`
}

// Sheet is a match that was played with real tiles or cards.
type Sheet struct {
	table.Once
	// Sheet is any text that names it. With the same one, other points void the earlier ones. By default it is the nonce.
	Sheet string `json:"sheet,omitempty"`
	Game  string `json:"game"`
	// At, an RFC 3339 time, is by default now.
	At string `json:"at,omitempty"`
	// Players each have points, and a member or a guest's name.
	Players []table.Placed `json:"players"`
}

// View is a circle as one member sees it.
type View struct {
	Name string `json:"name"`
	// Member is the viewer.
	Member  string   `json:"member"`
	Members []Member `json:"members"`
	// Waiting is those who wait for approval. Only an owner gets it.
	Waiting []Member `json:"waiting,omitempty"`
	Tables  []Table  `json:"tables"`
	Zone    string   `json:"zone"`
	// Approval says that newcomers wait for an owner.
	Approval bool `json:"approval"`
	// Invitation is the rest of the circle's link, once that has been changed.
	Invitation string                  `json:"invitation,omitempty"`
	Rules      map[string]game.Options `json:"rules" tstype:"Record<string, Record<string, string | number | boolean>>"`
	Seasons    []Season                `json:"seasons"`
	News       []News                  `json:"news"`
	// Devices counts the viewer's keys, and Recoverable says that they have made a recovery link.
	Devices     int  `json:"devices"`
	Recoverable bool `json:"recoverable"`
}

// Member is a person in a View.
type Member struct {
	Member string `json:"member"`
	Name   string `json:"name"`
	Face   string `json:"face"`
	// Present is someone with a socket open to the circle or to one of its tables, and Playing the latter.
	Present bool `json:"present"`
	Playing bool `json:"playing,omitempty"`
	Owner   bool `json:"owner,omitempty"`
	// RecoveredAt is when they were last recovered.
	RecoveredAt string `json:"recovered_at,omitempty"`
}

// Table is one of a circle's open tables.
type Table struct {
	ID     string       `json:"id"`
	Game   string       `json:"game"`
	Status table.Status `json:"status"`
	// Free counts its empty seats, and Members is those who have one.
	Free    int      `json:"free"`
	Members []string `json:"members"`
	Locked  bool     `json:"locked,omitempty"`
}

// Season is a named part of the ledger. The running one has no To.
type Season struct {
	Name string `json:"name"`
	From string `json:"from"`
	To   string `json:"to,omitempty"`
}

// News is something that every member is told.
type News struct {
	// Number counts a circle's news from 1.
	Number int    `json:"number"`
	Kind   string `json:"kind" tstype:"'called' | 'recovered' | 'linked'"`
	At     string `json:"at"`
	// Member and Name are whom it is about. By is the name of the owner who let them back in.
	Member string `json:"member"`
	Name   string `json:"name,omitempty"`
	By     string `json:"by,omitempty"`
	// Table and Game are where a call leads, if anywhere.
	Table string `json:"table,omitempty"`
	Game  string `json:"game,omitempty"`
}

// Message is what a circle's socket is sent, at first and whenever the View or the ledger may have changed.
type Message struct {
	Type string `json:"type" tstype:"'circle'"`
	Seq  int    `json:"seq"`
	// Now is the server's time in Unix milliseconds.
	Now  int64  `json:"now"`
	Name string `json:"name"`
	News []News `json:"news"`
}
