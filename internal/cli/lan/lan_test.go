package lan

import (
	"fmt"
	"net"
	"net/netip"
	"testing"
)

func TestWiFiComesBeforeCablesVPNsAndContainers(t *testing.T) {
	link := func(name, addr string) Link { return Link{name, net.FlagRunning, netip.MustParseAddr(addr)} }
	for want, links := range map[string][]Link{
		"[10.0.0.7 192.168.1.2 172.17.0.1 100.64.0.9]": {
			link("lo", "127.0.0.1"), link("tailscale0", "100.64.0.9"), link("docker0", "172.17.0.1"),
			link("enp3s0", "192.168.1.2"), link("wlp2s0", "fe80::1"), link("wlp2s0", "10.0.0.7"),
		},
		"[192.168.0.5 192.168.56.1 172.20.0.1]": {
			link("vEthernet (WSL)", "172.20.0.1"), link("VMware Network Adapter", "192.168.56.1"),
			link("以太网", "169.254.3.4"), link("WLAN", "192.168.0.5"),
		},
		"[10.1.1.2 192.168.9.9]": {
			{"office", net.FlagRunning | net.FlagPointToPoint, netip.MustParseAddr("192.168.9.9")}, link("en0", "10.1.1.2"),
		},
		"[]": {{"wlan0", net.FlagUp, netip.MustParseAddr("192.168.1.2")}},
	} {
		if got := fmt.Sprint(Rank(links)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
