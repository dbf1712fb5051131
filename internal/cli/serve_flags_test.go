package cli

import (
	"net/netip"
	"slices"
	"testing"
)

func TestTrustedProxiesAsPeopleWriteThem(t *testing.T) {
	flags := serveFlags{trustedProxy: []string{"127.0.0.1", " 10.0.0.0/8 ::1", "::ffff:192.0.2.1", ""}}
	if err := flags.settleProxies(); err != nil {
		t.Fatal(err)
	}
	var want []netip.Prefix
	for _, text := range []string{"127.0.0.1/32", "10.0.0.0/8", "::1/128", "192.0.2.1/32"} {
		want = append(want, netip.MustParsePrefix(text))
	}
	if !slices.Equal(flags.proxies, want) {
		t.Errorf("got %v, want %v", flags.proxies, want)
	}
}
