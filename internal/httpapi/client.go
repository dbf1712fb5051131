package httpapi

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/game"
)

// clientOf names whom a request's limits are counted for: an IPv4 address, or an IPv6 network,
// since one home has a whole /64.
func (s *server) clientOf(r *http.Request) string {
	addr, _ := parseHop(r.RemoteAddr)
	// Each proxy appends whom it heard from, so only the end of the list can be believed.
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		next, ok := parseHop(hop)
		if !ok || !slices.ContainsFunc(s.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(addr) }) {
			break
		}
		addr = next
	}
	if addr.Is6() {
		network, _ := addr.Prefix(64)
		return network.String()
	}
	return addr.String()
}

func parseHop(text string) (netip.Addr, bool) {
	text = strings.TrimSpace(text)
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap(), true
	}
	addr, err := netip.ParseAddr(text)
	return addr.Unmap(), err == nil
}

// checkOrigin keeps other sites' pages from using a visitor's browser to reach this server.
// Programs send no origin.
func (s *server) checkOrigin(r *http.Request) error {
	header := r.Header.Get("Origin")
	if header == "" {
		return nil
	}
	if origin, err := url.Parse(header); err == nil && origin.Host != "" {
		invite, _ := url.Parse(s.InviteURL)
		if strings.EqualFold(origin.Host, r.Host) || invite != nil && strings.EqualFold(origin.Host, invite.Host) {
			return nil
		}
	}
	return game.Refuse(badOrigin, "a page from %.80q may not use this server; behind a proxy, set --public-url", header)
}
