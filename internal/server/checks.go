package server

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
)

// CheckPostgresURL refuses what is no database's URL. Here and below, setting names it in the error.
func CheckPostgresURL(setting, text string) error {
	return checkServiceURL(setting, text, "postgres://USER:PASSWORD@HOST:5432/DATABASE", "postgres", "postgresql")
}

// CheckNATSURLs takes a list with commas between.
func CheckNATSURLs(setting, list string) error {
	for text := range strings.SplitSeq(list, ",") {
		if err := checkServiceURL(setting, strings.TrimSpace(text), "nats://HOST:4222", "nats", "tls", "ws", "wss"); err != nil {
			return err
		}
	}
	return nil
}

// checkServiceURL never quotes the URL. It refuses one whose password would be read as a host or a
// path, because the drivers' errors show those.
func checkServiceURL(setting, text, example string, schemes ...string) error {
	parsed, err := url.Parse(text)
	if err != nil || !slices.Contains(schemes, parsed.Scheme) || !strings.Contains(text, "://") ||
		strings.Contains(parsed.EscapedPath()+parsed.RawQuery+parsed.EscapedFragment(), "@") {
		return fmt.Errorf("%s must be a URL such as %s, with any of / ? # @ %% , in the password percent-encoded", setting, example)
	}
	return nil
}

// CheckWebURL accepts a page's address, or none.
func CheckWebURL(setting, text string) error {
	page, err := url.Parse(text)
	if text != "" && (err != nil || page.Host == "" || page.Scheme != "http" && page.Scheme != "https" || strings.ContainsAny(text, "?#@")) {
		return fmt.Errorf("%s must be an address such as https://parlor.example, not %q", setting, text)
	}
	return nil
}

// CheckCreateKey accepts a key that people can type and a header can carry, or none. It never quotes it.
func CheckCreateKey(setting, key string) error {
	if key != "" && (len(key) < 8 || strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r > '~' })) {
		return fmt.Errorf("%s must be 8 or more ASCII letters, digits or signs, with no space", setting)
	}
	return nil
}
