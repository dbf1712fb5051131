package httpapi

// ServerInfo is what a page needs to know of its server.
type ServerInfo struct {
	// InviteURL is an address that other devices can reach, or empty if the server knows none.
	InviteURL string `json:"invite_url"`
	// OfflineURL is where to download the offline file, relative to the page. Only a release has one.
	OfflineURL string `json:"offline_url,omitempty"`
	// AppURL is where the static site is, if the host has said. An iPhone cannot run the offline file.
	AppURL string `json:"app_url,omitempty"`
}

// Request is what a client sends on a socket. The first is the hello, which carries the seat's
// token, or none for a spectator.
type Request struct {
	Type  string `json:"type" tstype:"'hello' | 'ping' | 'action'"`
	Token string `json:"token,omitempty"`
	// Stage, in a hello, makes the socket a big screen's: a spectator, whatever its token. A circle's table needs its code as that.
	Stage bool `json:"stage,omitempty"`
	// Ref is the client's own number for a request, which the reply repeats.
	Ref    int    `json:"ref,omitempty"`
	Prompt int    `json:"prompt,omitempty"`
	Action string `json:"action,omitempty"`
}

// Reply answers a Request. An error that ends the socket is its last message.
type Reply struct {
	Type  string   `json:"type" tstype:"'pong' | 'ack' | 'error'"`
	Ref   int      `json:"ref,omitempty"`
	Error *Problem `json:"error,omitempty"`
}

// Problem is why a request was refused.
type Problem struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	// Details says more of some codes. For bad_token: why the seat was lost, and by whom.
	Details map[string]string `json:"details,omitempty"`
}
