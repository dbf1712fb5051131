package main

import (
	"fmt"
	"net"
	"net/url"
	"strings"

	"github.com/spf13/pflag"

	"github.com/parlor/parlor/internal/httpapi"
)

type serveFlags struct {
	addr, data, publicURL    string
	lan, noRateLimit, asJSON bool
}

func (f *serveFlags) declare(set *pflag.FlagSet) {
	set.StringVar(&f.addr, "addr", "127.0.0.1:8080", "the address to listen on")
	declareData(set, &f.data)
	set.BoolVar(&f.lan, "lan", false, "listen for phones on this network, and print their address and a QR code")
	set.StringVar(&f.publicURL, "public-url", "", "the address that players use, when behind a proxy")
	set.BoolVar(&f.noRateLimit, "no-rate-limit", false, "lift the limits on rates, tables and sockets, for load tests")
	set.BoolVar(&f.asJSON, "json", false, "print for programs")
}

func (f *serveFlags) limits() httpapi.Limits {
	if f.noRateLimit {
		return httpapi.Limits{}
	}
	return httpapi.DefaultLimits
}

// settle checks the flags, and works out what follows from them.
func (f *serveFlags) settle() error {
	host, port, err := net.SplitHostPort(f.addr)
	if err != nil {
		return fmt.Errorf("--addr must be HOST:PORT, such as 127.0.0.1:8080, not %q", f.addr)
	}
	if f.lan && (host == "localhost" || net.ParseIP(host).IsLoopback()) {
		f.addr = ":" + port
	}
	if f.publicURL != "" {
		public, err := url.Parse(f.publicURL)
		if err != nil || public.Host == "" || public.Scheme != "http" && public.Scheme != "https" || strings.ContainsAny(f.publicURL, "?#@") {
			return fmt.Errorf("--public-url must be an address such as https://parlor.example, not %q", f.publicURL)
		}
		f.publicURL = strings.TrimRight(f.publicURL, "/")
	}
	return nil
}
