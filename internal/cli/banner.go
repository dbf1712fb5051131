package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"net/netip"
	"strings"

	"github.com/skip2/go-qrcode"
)

// banner is where a server can be reached.
type banner struct {
	// URL works on this machine.
	URL string `json:"url"`
	// Phones lists the addresses for other devices, the likeliest first.
	Phones []string `json:"phones"`
	// Metrics is where Prometheus reads, if that is on.
	Metrics string `json:"metrics,omitempty"`
}

// newBanner takes the address listened on, and this machine's addresses on its networks.
func newBanner(listening netip.AddrPort, publicURL string, network []netip.Addr) banner {
	at := func(addr netip.Addr) string {
		return "http://" + netip.AddrPortFrom(addr.Unmap(), listening.Port()).String()
	}
	b := banner{URL: at(listening.Addr()), Phones: []string{}}
	if publicURL != "" {
		b.Phones = append(b.Phones, publicURL)
	}
	switch addr := listening.Addr().Unmap(); {
	case addr.IsUnspecified():
		b.URL = at(netip.AddrFrom4([4]byte{127, 0, 0, 1}))
		for _, addr := range network {
			b.Phones = append(b.Phones, at(addr))
		}
	case !addr.IsLoopback():
		b.Phones = append(b.Phones, b.URL)
	}
	return b
}

// invite is the address to put in invitations, or "".
func (b banner) invite() string {
	if len(b.Phones) == 0 {
		return ""
	}
	return b.Phones[0]
}

func (b banner) print(out io.Writer, flags serveFlags) error {
	if flags.out.asJSON {
		return json.NewEncoder(out).Encode(b)
	}
	var text strings.Builder
	fmt.Fprintln(&text, "Parlor is ready at", b.URL)
	switch {
	case len(b.Phones) > 0:
		fmt.Fprintln(&text, "On a phone, open", b.Phones[0])
	case flags.lan:
		fmt.Fprintln(&text, "This machine is on no network that phones can reach. Join their Wi-Fi, and start again.")
	default:
		fmt.Fprintln(&text, "To play on phones on this Wi-Fi, start it with --lan.")
	}
	if flags.lan && len(b.Phones) > 0 {
		code, err := qrcode.New(b.Phones[0], qrcode.Low)
		if err != nil {
			return err
		}
		// White on black whatever the terminal's own colours, since some cameras read no negative.
		for line := range strings.Lines(code.ToSmallString(false)) {
			fmt.Fprintf(&text, "\x1b[97;40m%s\x1b[0m\n", strings.TrimSuffix(line, "\n"))
		}
		if others := b.Phones[1:]; len(others) > 0 {
			fmt.Fprintln(&text, "If that does not answer, try", strings.Join(others, " or "))
		}
	}
	if b.Metrics != "" {
		fmt.Fprintln(&text, "Metrics are at", b.Metrics)
	}
	_, err := io.WriteString(out, text.String())
	return err
}
