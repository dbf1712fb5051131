package circle

import "github.com/parlor/parlor/internal/table"

// LedgerQuery picks a part of a ledger. Times are RFC 3339.
type LedgerQuery struct {
	// Game is by default that of the latest match.
	Game string `json:"game,omitempty"`
	// To is the first moment that is left out.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	// Period, in place of those, is the one around At, which is by default now.
	Period string `json:"period,omitempty" tstype:"'evening' | 'week' | 'month'"`
	At     string `json:"at,omitempty"`
	// Before is a Ledger's Next. The reply then has only the matches.
	Before string `json:"before,omitempty"`
	Limit  int    `json:"limit,omitempty"`
}

// Ledger is one game's results over some time.
type Ledger struct {
	Game string `json:"game"`
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	// Earlier and Later are when the nearest matches outside that time ended.
	Earlier string `json:"earlier,omitempty"`
	Later   string `json:"later,omitempty"`
	// Count is how many matches count. Totals runs from the most points down.
	Count  int     `json:"count"`
	Totals []Total `json:"totals"`
	// Best is the deals that gave the most.
	Best  []BestDeal `json:"best"`
	Chart Chart      `json:"chart"`
	// Matches runs from the latest back, and Next asks for more.
	Matches []Match `json:"matches"`
	Next    string  `json:"next,omitempty"`
}

// Total is one member's line.
type Total struct {
	Member string `json:"member"`
	// Name is "#" and a number for a member who has been erased, and who then has no face.
	Name         string  `json:"name"`
	Face         string  `json:"face,omitempty"`
	Points       float64 `json:"points"`
	Matches      int     `json:"matches"`
	Wins         int     `json:"wins"`
	AveragePlace float64 `json:"average_place"`
}

// BestDeal is a member's best deal of one match.
type BestDeal struct {
	Member string  `json:"member"`
	Points float64 `json:"points"`
	At     string  `json:"at"`
	// Table is absent for a score sheet, and once the table is gone.
	Table string `json:"table,omitempty"`
	Match int    `json:"match,omitempty"`
	Deal  int    `json:"deal,omitempty"`
}

// Chart is the running totals of the leaders and the viewer.
type Chart struct {
	Members []string     `json:"members"`
	Points  []ChartPoint `json:"points"`
}

// ChartPoint has each charted member's total after the match that ended at some time.
type ChartPoint struct {
	At     string    `json:"at"`
	Totals []float64 `json:"totals"`
}

// Match is a row of a ledger.
type Match struct {
	ID string `json:"id"`
	At string `json:"at"`
	// Evening is the date that it counts for, such as 2026-01-31.
	Evening string `json:"evening"`
	// Table and Match lead to its record, and are absent for a score sheet or once the table is gone.
	Table   string         `json:"table,omitempty"`
	Match   int            `json:"match,omitempty"`
	Players []table.Placed `json:"players"`
	// AddedBy is the name of whoever added a score sheet, and VoidedBy of whoever voided the match.
	AddedBy  string `json:"added_by,omitempty"`
	VoidedBy string `json:"voided_by,omitempty"`
}
