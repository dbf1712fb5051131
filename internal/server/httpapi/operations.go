package httpapi

import (
	"maps"
	"net/http"

	"github.com/parlor/parlor/internal/circle"
	"github.com/parlor/parlor/internal/dispatch"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/server/openapi"
	"github.com/parlor/parlor/internal/table"
)

type query = map[string]any

// operations describes each of the routes.
func operations() map[string]openapi.Operation {
	const one, studies = " /api/tables/{id}", "POST " + studiesPath
	all := map[string]openapi.Operation{
		"GET /healthz":                        {ID: "health", Summary: "Whether the server is ready", Reply: dispatch.Done},
		"GET /api/openapi.json":               {ID: "describeAPI", Summary: "This description"},
		"GET /api/server":                     {ID: "describeServer", Summary: "Where others reach the server", Reply: ServerInfo{}},
		"GET /api/games":                      {ID: "listGames", Summary: "Each game's seats, bots and options", Reply: []engine.Info{}},
		"GET /api/games/{game}":               {ID: "describeGame", Summary: "One game, for a number of seats", Query: query{"seats": 0}, Reply: engine.Info{}},
		"POST /api/games/{game}/tools/{tool}": {ID: "useTool", Summary: "Ask one of a game's aids or exercises", Body: query{}},
		"GET /api/codes/{code}":               {ID: "findTable", Summary: "The table with a short code", Reply: dispatch.Created{}},
		"POST /api/tables":                    {ID: "createTable", Summary: "Open a table", Body: table.Setup{}, Reply: dispatch.Created{}, Status: http.StatusCreated},
		"GET" + one:                           {ID: "snapshot", Summary: "All that the token's seat, or a spectator, knows", Reply: table.Snapshot{}},
		"GET" + one + "/record":               {ID: "record", Summary: "A finished match or deal", Query: query{"match": 0, "deal": 0}, Reply: record.Record{}},
		"GET" + one + "/hint":                 {ID: "hint", Summary: "The coach's advice, or null"},
		"GET" + one + "/socket": {
			ID: "tableSocket", Summary: "A WebSocket that takes HttpapiRequest, and sends TableMessage and HttpapiReply", Status: http.StatusSwitchingProtocols,
		},
		studies + "verify": {ID: "verify", Summary: "Check a record", Body: record.Record{}, Reply: record.Verdict{}},
		studies + "replay": {
			ID: "replay", Summary: "One deal, as one viewer saw it", Query: query{"deal": 0, "seat": 0, "open": false}, Body: record.Record{}, Reply: record.Replay{},
		},
		studies + "summaries": {ID: "summaries", Summary: "A game's own figures for a deal", Query: query{"deal": 0}, Body: record.Record{}, Reply: []any{}},
		studies + "review": {
			ID: "review", Summary: "The coach's judgement of a seat's decisions", Query: query{"deal": 0, "seat": 0, "skip": 0}, Body: record.Record{}, Reply: record.Review{},
		},
	}
	for name := range table.OrderNames() {
		body, reply := table.OrderTypes(name)
		if reply == nil {
			reply = dispatch.Done
		}
		all[orderPattern(name)] = openapi.Operation{ID: name, Summary: orderSummaries[name], Body: body, Reply: reply}
	}
	maps.Copy(all, circleOperations())
	return all
}

var orderSummaries = map[string]string{
	"actions": "Answer a prompt", "join": "Take a free seat", "leave": "Give the seat up", "name": "Rename the seat", "face": "Change the seat's face",
	"settings": "Change the game or its rules", "seats": "Fill, empty or swap a seat", "start": "Begin a match", "end": "Abandon the match",
	"stand-in": "Let a bot play a person's seat, or take it back", "chat": "Write in the chat", "say": "Make a statement", "react": "Show a reaction",
	"ask": "Ask for a seat in the next match", "lock": "Close the seats to newcomers, or open them", "readmit": "Let a removed player back in",
	"transfer": "Get a ticket that moves the seat to another device", "recover": "Get such a ticket for an absent player", "claim": "Trade a ticket for a seat",
	"stage": "Get a big screen's pass to a circle's table", table.Deletion: "Delete the table",
}

func circleOperations() map[string]openapi.Operation {
	done := func(id, summary string, body any) openapi.Operation {
		return openapi.Operation{ID: id, Summary: summary, Body: body, Reply: dispatch.Done}
	}
	const one, member = oneCircle, oneMember
	return map[string]openapi.Operation{
		"POST /api/circles": {ID: "foundCircle", Summary: "Found a circle", Body: circle.Founding{}, Reply: circle.Admitted{}, Status: http.StatusCreated},
		"GET" + one:         {ID: "viewCircle", Summary: "A circle's members and tables", Reply: circle.View{}},
		"GET" + one + "/ledger": {
			ID: "ledger", Summary: "A circle's totals and matches", Reply: circle.Ledger{},
			Query: query{"game": "", "from": "", "to": "", "period": "", "at": "", "before": "", "limit": 0},
		},
		"GET" + one + "/socket":               {ID: "circleSocket", Summary: "A WebSocket that sends CircleMessage", Status: http.StatusSwitchingProtocols},
		"POST" + one + "/join":                {ID: "joinCircle", Summary: "Become a member", Body: circle.Joining{}, Reply: circle.Admitted{}},
		"POST" + one + "/claim":               {ID: "claimMember", Summary: "Trade a ticket for a key", Body: circle.Claiming{}, Reply: circle.Admitted{}},
		"POST" + one + "/sheets":              {ID: "addSheet", Summary: "Add a score sheet to the ledger", Body: circle.Sheet{}, Reply: circle.Match{}},
		"POST" + member + "/link":             {ID: "linkDevice", Summary: "Get a ticket for another device", Body: table.Once{}, Reply: table.Ticket{}},
		"POST" + member + "/recover":          {ID: "recoverMember", Summary: "Get a ticket that ends a member's keys", Body: table.Once{}, Reply: table.Ticket{}},
		"POST" + one + "/settings":            done("configureCircle", "Change a circle's settings", circle.Settings{}),
		"POST" + one + "/profile":             done("setProfile", "Change your name or face", circle.Profile{}),
		"POST" + one + "/call":                done("callMembers", "Call the others to play", circle.Calling{}),
		"POST" + one + "/season":              done("changeSeason", "Begin or end a season", circle.SeasonChange{}),
		"POST" + one + "/matches/{item}/void": done("voidMatch", "Void a match, or count it again", circle.Voiding{}),
		"DELETE" + one:                        done("deleteCircle", "Delete a circle", table.Once{}),
		"POST" + member + "/approve":          done("approveMember", "Let a waiting member in", table.Once{}),
		"POST" + member + "/owner":            done("setOwner", "Give or take ownership", circle.Owning{}),
		"DELETE" + member:                     done("removeMember", "Remove a member", table.Once{}),
	}
}
