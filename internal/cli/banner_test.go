package cli

import (
	"net/netip"
	"strings"
	"testing"
)

func TestTheBannerNamesAnAddressForPhones(t *testing.T) {
	network := []netip.Addr{netip.MustParseAddr("192.168.1.5"), netip.MustParseAddr("172.17.0.1")}
	for _, c := range []struct {
		listening, public string
		lan               bool
		network           []netip.Addr
		want              []string
	}{
		{"127.0.0.1:8080", "", false, network, []string{"ready at http://127.0.0.1:8080", "start it with --lan"}},
		{"127.0.0.1:8080", "https://parlor.example", false, network, []string{"open https://parlor.example\n"}},
		{"192.168.1.5:80", "", false, network, []string{"open http://192.168.1.5:80\n"}},
		{"[::]:9000", "", true, network, []string{"ready at http://127.0.0.1:9000", "open http://192.168.1.5:9000\n", "█", "try http://172.17.0.1:9000"}},
		{"0.0.0.0:9000", "", true, nil, []string{"on no network"}},
	} {
		var out strings.Builder
		err := newBanner(netip.MustParseAddrPort(c.listening), c.public, c.network).print(&out, serveFlags{lan: c.lan})
		for _, want := range c.want {
			if err != nil || !strings.Contains(out.String(), want) {
				t.Errorf("on %s: want %q in\n%s%v", c.listening, want, out.String(), err)
			}
		}
	}
}
