package game

import "fmt"

// Refusal is bad input, turned down with nothing changed. Programs and the page's translations
// go by Code; Message names the cause in English.
type Refusal struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	// Details holds what a page needs to say more than the code does, in its own language.
	Details map[string]string `json:"details,omitempty"`
}

func (r *Refusal) Error() string { return r.Message }

// Is matches any refusal with the same code.
func (r *Refusal) Is(target error) bool {
	other, ok := target.(*Refusal)
	return ok && other.Code == r.Code
}

// Codes that every game uses. A game adds its own where a player deserves a finer reason.
const (
	BadAction     = "bad_action"
	IllegalAction = "illegal_action"
	BadOption     = "bad_option"
	BadQuestion   = "bad_question"
	BadSeats      = "bad_seats"
	UnknownBot    = "unknown_bot"
	UnknownGame   = "unknown_game"
)

// Refuse makes a *Refusal.
func Refuse(code, format string, args ...any) error {
	return &Refusal{Code: code, Message: fmt.Sprintf(format, args...)}
}
