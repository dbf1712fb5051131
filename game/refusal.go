package game

import "fmt"

// Refusal is bad input, turned down with nothing changed. Programs and the page's translations
// go by its code.
type Refusal struct {
	// Code is a word such as "illegal_action".
	Code string `json:"code"`
	// Message names the cause in English.
	Message string `json:"message"`
	// Details holds what a page needs to say more than the code does, in its own language.
	Details map[string]string `json:"details,omitempty"`
}

// Error is the message.
func (r *Refusal) Error() string { return r.Message }

// Is matches any refusal with the same code.
func (r *Refusal) Is(target error) bool {
	other, ok := target.(*Refusal)
	return ok && other.Code == r.Code
}

// Codes that every game uses. A game adds its own where a player deserves a finer reason.
const (
	// BadAction is text that is no action at all.
	BadAction = "bad_action"
	// IllegalAction is an action that is not allowed now.
	IllegalAction = "illegal_action"
	// BadOption is a house rule, or a combination of them, that cannot be played.
	BadOption = "bad_option"
	// BadSeats is a size of table that cannot be played.
	BadSeats = "bad_seats"
)

// Refuse makes a [*Refusal], with a message formatted as by fmt.Sprintf.
func Refuse(code, format string, args ...any) error {
	return &Refusal{Code: code, Message: fmt.Sprintf(format, args...)}
}
