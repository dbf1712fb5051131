package dispatch

// Call is a request's route and query. Name is "games", "describe", "tool", "create", "snapshot",
// "record", "hint", a study of a record, or one of a table's orders.
type Call struct {
	Name  string `json:"name"`
	Game  string `json:"game,omitempty"`
	Tool  string `json:"tool,omitempty"`
	Seats int    `json:"seats,omitempty"`
	ID    string `json:"id,omitempty"`
	Token string `json:"token,omitempty"`
	Match int    `json:"match,omitempty"`
	Deal  int    `json:"deal,omitempty"`
	Seat  *int   `json:"seat,omitempty"`
	Open  bool   `json:"open,omitempty"`
	Skip  int    `json:"skip,omitempty"`
}

// Created names a table.
type Created struct {
	ID string `json:"id"`
}
