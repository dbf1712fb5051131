// Package lan finds the address at which phones in the room can reach this machine.
package lan

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// Link is one address of one network interface.
type Link struct {
	Name  string
	Flags net.Flags
	Addr  netip.Addr
}

// Addresses lists this machine's IPv4 addresses, the likeliest to work first.
func Addresses() []netip.Addr {
	var links []Link
	// With no list of interfaces there is no address to offer, and the caller says so.
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		addrs, _ := each.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				links = append(links, Link{each.Name, each.Flags, prefix.Addr()})
			}
		}
	}
	return Rank(links)
}

// Rank orders links as Wi-Fi, cable, others, and last VPNs and containers, and leaves out those
// that no phone could use.
func Rank(links []Link) []netip.Addr {
	links = slices.DeleteFunc(slices.Clone(links), func(l Link) bool {
		return l.Flags&net.FlagRunning == 0 || !l.Addr.Is4() || !l.Addr.IsGlobalUnicast()
	})
	slices.SortStableFunc(links, func(a, b Link) int {
		return cmp.Or(cmp.Compare(medium(a), medium(b)), cmp.Compare(homeliness(b.Addr), homeliness(a.Addr)))
	})
	addrs := make([]netip.Addr, len(links))
	for i, link := range links {
		addrs[i] = link.Addr
	}
	return addrs
}

// Interface names, as Linux, macOS and Windows (also in Chinese and Japanese) begin them.
var (
	wireless = []string{"wl", "wi-fi", "wifi", "en0", "无线", "ワイヤレス"}
	wired    = []string{"en", "eth", "以太网", "イーサネット"}
	virtual  = []string{
		"tun", "tap", "utun", "wg", "ppp", "ipsec", "tailscale", "zt", "zerotier", "openvpn",
		"docker", "br-", "veth", "virbr", "lxc", "lxd", "cni", "podman", "vmnet", "vmware", "vbox", "virtualbox", "bridge",
	}
)

func medium(link Link) int {
	name := strings.ToLower(link.Name)
	is := func(prefixes []string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	}
	switch {
	case is(virtual) || link.Flags&net.FlagPointToPoint != 0:
		return 3
	case is(wireless):
		return 0
	case is(wired):
		return 1
	default:
		return 2
	}
}

// homeliness prefers the range that home routers hand out.
func homeliness(addr netip.Addr) int {
	switch {
	case netip.MustParsePrefix("192.168.0.0/16").Contains(addr):
		return 2
	case addr.IsPrivate():
		return 1
	default:
		return 0
	}
}
