package main

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
)

func checkPostgresURL(text string) error {
	return checkServiceURL("--postgres", text, "postgres://USER:PASSWORD@HOST:5432/DATABASE", "postgres", "postgresql")
}

func checkNATSURLs(list string) error {
	for text := range strings.SplitSeq(list, ",") {
		if err := checkServiceURL("--nats", strings.TrimSpace(text), "nats://HOST:4222", "nats", "tls", "ws", "wss"); err != nil {
			return err
		}
	}
	return nil
}

// checkServiceURL never quotes the URL. It refuses one whose password would be read as a host or a
// path, because the drivers' errors show those.
func checkServiceURL(flag, text, example string, schemes ...string) error {
	parsed, err := url.Parse(text)
	if err != nil || !slices.Contains(schemes, parsed.Scheme) || !strings.Contains(text, "://") ||
		strings.Contains(parsed.EscapedPath()+parsed.RawQuery+parsed.EscapedFragment(), "@") {
		return fmt.Errorf("%s must be a URL such as %s, with any of / ? # @ %% , in the password percent-encoded", flag, example)
	}
	return nil
}
