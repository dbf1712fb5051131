package httpapi

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/realclientip/realclientip-go"

	"github.com/parlor/parlor/game"
)

const forwardedFor = "X-Forwarded-For"

// proxies finds the client behind the trusted proxies.
type proxies struct {
	trusted []netip.Prefix
	// nearest is whom the last proxy heard from, and outermost the first in the chain who is no proxy.
	nearest, outermost realclientip.Strategy
}

func newProxies(trusted []netip.Prefix) proxies {
	var ranges []net.IPNet
	for _, p := range trusted {
		ranges = append(ranges, net.IPNet{IP: p.Masked().Addr().AsSlice(), Mask: net.CIDRMask(p.Bits(), p.Addr().BitLen())})
	}
	nearest := realclientip.Must(realclientip.NewRightmostTrustedCountStrategy(forwardedFor, 1))
	return proxies{trusted, nearest, realclientip.NewChainStrategy(
		realclientip.Must(realclientip.NewRightmostTrustedRangeStrategy(forwardedFor, ranges)),
		// The client may itself lie in a trusted range, as when every address is trusted.
		realclientip.Must(realclientip.NewLeftmostNonPrivateStrategy(forwardedFor)), nearest,
	)}
}

// clientOf names whom a request's limits are counted for: an IPv4 address, or an IPv6 network,
// since one home has a whole /64.
func (p proxies) clientOf(r *http.Request) string {
	addr, _ := netip.ParseAddr(realclientip.RemoteAddrStrategy{}.ClientIP(nil, r.RemoteAddr))
	if slices.ContainsFunc(p.trusted, func(proxy netip.Prefix) bool { return proxy.Contains(addr) }) && p.nearest.ClientIP(r.Header, "") != "" {
		addr, _ = netip.ParseAddr(p.outermost.ClientIP(r.Header, ""))
	}
	if addr.Is6() {
		network, _ := addr.Prefix(64)
		return network.String()
	}
	return addr.String()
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
