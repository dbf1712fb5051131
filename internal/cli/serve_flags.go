package cli

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/parlor/parlor/internal/server"
	"github.com/parlor/parlor/internal/server/httpapi"
)

type serveFlags struct {
	addr, data, publicURL, metricsAddr          string
	postgres, nats, appURL, createKey           string
	logFormat, logLevel                         string
	trustedProxy                                []string
	keepDays, maxTables, maxCircles, maxSockets int
	lan, noRateLimit, acceptLoss                bool
	out                                         output

	// What settle works out.
	proxies []netip.Prefix
	level   slog.Level

	// whenReady, if set, hears the address once it answers.
	whenReady func(url string)
}

const (
	usualAddr = "127.0.0.1:8080"
	day       = 24 * time.Hour
	// maxKeepDays keeps the time from overflowing.
	maxKeepDays = 36500
)

func (f *serveFlags) declare(set *pflag.FlagSet) {
	set.StringVar(&f.addr, "addr", usualAddr, "the address to listen on")
	declareData(set, &f.data)
	set.StringVar(&f.postgres, "postgres", "", "keep the tables in the PostgreSQL database at this `URL`, as one node of several; needs --nats")
	set.StringVar(&f.nats, "nats", "", "reach the other nodes through the NATS server at this `URL`")
	set.BoolVar(&f.lan, "lan", false, "listen for phones on this network, and print their address and a QR code")
	set.StringVar(&f.publicURL, "public-url", "", "the address that players use, when behind a proxy")
	set.StringVar(&f.appURL, "app-url", "", "the address of Parlor's static site, which iPhones are offered in place of the offline file")
	set.StringSliceVar(&f.trustedProxy, "trusted-proxy", nil, "proxies whose X-Forwarded-For is believed: `addresses` or CIDR ranges, with commas between")
	set.StringVar(&f.createKey, "create-key", "", "let only those who know this `key` make circles, and tables outside one; best given as a variable")
	set.IntVar(&f.keepDays, "keep-days", 90, "delete a table that has not changed for this many days; 0 keeps it for ever")
	set.IntVar(&f.maxTables, "max-tables", httpapi.DefaultLimits.Tables, "the most tables to store; 0 for no limit")
	set.IntVar(&f.maxCircles, "max-circles", httpapi.DefaultLimits.Circles, "the most circles to store; 0 for no limit")
	set.IntVar(&f.maxSockets, "max-sockets", httpapi.DefaultLimits.Sockets, "the most sockets to hold open; 0 for no limit")
	set.StringVar(&f.metricsAddr, "metrics-addr", "", "serve /metrics for Prometheus on this address, such as 127.0.0.1:9090")
	set.StringVar(&f.logFormat, "log-format", "text", "text or json")
	set.StringVar(&f.logLevel, "log-level", "info", "debug, info, warn or error")
	set.BoolVar(&f.noRateLimit, "no-rate-limit", false, "lift the limits on rates, tables, circles and sockets, for load tests")
	set.BoolVar(&f.acceptLoss, "accept-loss", false, "start although the write-ahead log is damaged, without the moves after the damage, and keep a copy of the files")
	f.out.declare(set)
}

func (f *serveFlags) limits() httpapi.Limits {
	if f.noRateLimit {
		return httpapi.Limits{}
	}
	limits := httpapi.DefaultLimits
	limits.Tables, limits.Circles, limits.Sockets = f.maxTables, f.maxCircles, f.maxSockets
	return limits
}

func (f *serveFlags) logger(out io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: f.level}
	if f.logFormat == "json" {
		return slog.New(slog.NewJSONHandler(out, options))
	}
	return slog.New(slog.NewTextHandler(out, options))
}

// settle checks the flags, and works out what follows from them.
func (f *serveFlags) settle() error {
	switch {
	case f.data == "":
		return errors.New("--data must name a folder")
	case f.keepDays < 0 || f.keepDays > maxKeepDays:
		return fmt.Errorf("--keep-days must be from 0 (for ever) to %d, not %d", maxKeepDays, f.keepDays)
	case f.maxTables < 0:
		return fmt.Errorf("--max-tables must be 0 (no limit) or more, not %d", f.maxTables)
	case f.maxCircles < 0:
		return fmt.Errorf("--max-circles must be 0 (no limit) or more, not %d", f.maxCircles)
	case f.maxSockets < 0:
		return fmt.Errorf("--max-sockets must be 0 (no limit) or more, not %d", f.maxSockets)
	case f.logFormat != "text" && f.logFormat != "json":
		return fmt.Errorf("--log-format must be text or json, not %q", f.logFormat)
	case f.level.UnmarshalText([]byte(f.logLevel)) != nil:
		return fmt.Errorf("--log-level must be debug, info, warn or error, not %q", f.logLevel)
	}
	return errors.Join(f.settleProxies(), f.settleAddresses(), f.settleServices(), server.CheckCreateKey("--create-key", f.createKey))
}

func (f *serveFlags) settleServices() error {
	switch {
	case f.postgres == "" && f.nats == "":
		return nil
	case f.postgres == "" || f.nats == "":
		return errors.New("give both --postgres and --nats, or neither")
	}
	return errors.Join(server.CheckPostgresURL("--postgres", f.postgres), server.CheckNATSURLs("--nats", f.nats))
}

func (f *serveFlags) settleProxies() error {
	for text := range strings.FieldsSeq(strings.Join(f.trustedProxy, " ")) {
		prefix, err := netip.ParsePrefix(text)
		if addr, notOne := netip.ParseAddr(text); notOne == nil {
			prefix, err = addr.Unmap().Prefix(addr.Unmap().BitLen())
		}
		if err != nil {
			return fmt.Errorf("--trusted-proxy must be an IP address or a range such as 10.0.0.0/8, not %q", text)
		}
		f.proxies = append(f.proxies, prefix)
	}
	return nil
}

func splitAddr(flag, addr string) (host, port string, err error) {
	if host, port, err = net.SplitHostPort(addr); err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return "", "", fmt.Errorf("%s must be HOST:PORT, such as 127.0.0.1:8080, not %q", flag, addr)
	}
	return host, port, nil
}

func (f *serveFlags) settleAddresses() error {
	host, port, err := splitAddr("--addr", f.addr)
	if err != nil {
		return err
	}
	if f.metricsAddr != "" {
		_, metricsPort, err := splitAddr("--metrics-addr", f.metricsAddr)
		if err != nil {
			return err
		}
		if metricsPort == port && port != "0" {
			return fmt.Errorf("--metrics-addr must not use the public port, %s", port)
		}
	}
	if f.lan && (host == "localhost" || net.ParseIP(host).IsLoopback()) {
		f.addr = ":" + port
	}
	err = errors.Join(server.CheckWebURL("--public-url", f.publicURL), server.CheckWebURL("--app-url", f.appURL))
	f.publicURL = strings.TrimRight(f.publicURL, "/")
	return err
}
