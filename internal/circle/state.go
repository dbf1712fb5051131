package circle

import (
	"cmp"
	"crypto/rand"
	"encoding/base32"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/table"
)

// state is all of a circle but its tables and its ledger. It is stored whole at each change.
type state struct {
	Name       string                  `json:"name"`
	Zone       string                  `json:"zone"`
	Approval   bool                    `json:"approval,omitempty"`
	Invitation string                  `json:"invitation,omitempty"`
	Rules      map[string]game.Options `json:"rules"`
	// Members is in the order of joining, and Joined counts all who ever have.
	Members []*member `json:"members"`
	Joined  int       `json:"joined"`
	Seasons []Season  `json:"seasons"`
	// News holds ids where a viewer gets names.
	News     []News      `json:"news"`
	Ended    []endedKey  `json:"ended,omitempty"`
	Receipts []table.Key `json:"receipts,omitempty"`

	// erases says that the change being made erases a name, and now is its time.
	erases bool
	now    time.Time
}

type member struct {
	// ID begins with the number that labels the member once their name is erased.
	ID      string `json:"id"`
	Name    string `json:"name"`
	Face    string `json:"face"`
	Owner   bool   `json:"owner,omitempty"`
	Waiting bool   `json:"waiting,omitempty"`
	// Keys has one hash for each device.
	Keys        []table.Key `json:"keys"`
	Tickets     []ticket    `json:"tickets,omitempty"`
	Recoveries  int         `json:"recoveries,omitempty"`
	RecoveredAt string      `json:"recovered_at,omitempty"`
	CalledAt    int64       `json:"called_at,omitempty"`
}

// endedKey lets a device be told what became of its key.
type endedKey struct {
	Key table.Key `json:"key"`
	Why string    `json:"why"`
}

// Why a key has ended.
const (
	removed   = "removed"
	recovered = "recovered"
)

const keptEnded = 256

func encode(value any) []byte {
	// Every number here has been checked to be finite.
	data, _ := json.Marshal(value)
	return data
}

// secret is 128 bits in hex. With a nonce it follows from the nonce, so that a request that is sent again gets the same one.
func secret(purpose, nonce string) string {
	return string(table.KeyOf(purpose + " " + cmp.Or(nonce, rand.Text())))[:32]
}

// idOf spells a secret as a table's id is spelled.
func idOf(secret string) string {
	// A secret is hex.
	bytes, _ := hex.DecodeString(secret)
	return strings.ToLower(base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(bytes))
}

// stamp has a fixed width, so that stamps sort as their times do.
func stamp(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000Z") }

func (c *state) find(is func(*member) bool) *member {
	if at := slices.IndexFunc(c.Members, is); at >= 0 {
		return c.Members[at]
	}
	return nil
}

func (c *state) count(is func(*member) bool) (count int) {
	for _, m := range c.Members {
		if is(m) {
			count++
		}
	}
	return count
}

func (c *state) withKey(key table.Key) *member {
	return c.find(func(m *member) bool { return slices.Contains(m.Keys, key) })
}

func (c *state) withID(id string) (*member, error) {
	if m := c.find(func(m *member) bool { return m.ID == id }); m != nil {
		return m, nil
	}
	return nil, noMember(id)
}

// holder is the member with a key, even one who waits for approval.
func (c *state) holder(key table.Key) (*member, error) {
	if m := c.withKey(key); m != nil {
		return m, nil
	}
	refusal := &game.Refusal{Code: BadKey, Message: "this needs the key of one of the circle's members"}
	if why := c.whyEnded(key); why != "" {
		refusal.Details = map[string]string{"why": why}
	}
	return nil, refusal
}

func (c *state) whyEnded(key table.Key) string {
	if at := slices.IndexFunc(c.Ended, func(e endedKey) bool { return e.Key == key.Short() }); at >= 0 {
		return c.Ended[at].Why
	}
	return ""
}

// approved is holder, for all that a newcomer must wait for.
func (c *state) approved(key table.Key) (*member, error) {
	m, err := c.holder(key)
	if err == nil && m.Waiting {
		return nil, game.Refuse(NotApproved, "an owner of the circle has yet to let this member in")
	}
	return m, err
}

func (c *state) endKeys(m *member, why string) {
	for _, key := range m.Keys {
		c.Ended = append(c.Ended, endedKey{key.Short(), why})
	}
	c.Ended, m.Keys, m.Tickets = table.Latest(keptEnded, c.Ended), nil, nil
}

func (c *state) roster() *table.Roster {
	roster := &table.Roster{Name: c.Name, Members: map[string]table.Member{}, Keys: map[table.Key]string{}, Rules: c.Rules}
	for _, m := range c.Members {
		if m.Waiting {
			continue
		}
		roster.Members[m.ID] = table.Member{Name: m.Name, Face: m.Face, Owner: m.Owner, Recoveries: m.Recoveries}
		for _, key := range m.Keys {
			roster.Keys[key] = m.ID
		}
	}
	return roster
}
