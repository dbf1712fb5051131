package cli

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"
)

// direct ignores HTTP_PROXY, since it only calls this machine.
var direct = &http.Client{Timeout: 2 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}

func healthCommand() *cobra.Command {
	var addr string
	var out output
	cmd := &cobra.Command{
		Use:     "health",
		Short:   "Check that a server is ready",
		Long:    "Check that a server is ready, where there is no curl, as in a container. Like serve, it reads PARLOR_ADDR.",
		Example: "  parlor health\n  parlor health --addr 127.0.0.1:9000",
		Args:    cobra.NoArgs,
		PreRunE: readEnvironment,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, _, err := splitAddr("--addr", addr); err != nil {
				return usageError(err)
			}
			url := localURL(addr)
			if err := checkHealth(url); err != nil {
				return err
			}
			return out.print(cmd.OutOrStdout(), map[string]string{"url": url}, "Parlor is ready at "+url)
		},
	}
	cmd.Flags().StringVar(&addr, "addr", usualAddr, "the address that the server listens on")
	out.declare(cmd.Flags())
	return cmd
}

// localURL is how this machine reaches a server that listens on a well-formed addr.
func localURL(addr string) string {
	host, port, _ := net.SplitHostPort(addr)
	if net.ParseIP(host).IsUnspecified() {
		host = ""
	}
	return "http://" + net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port)
}

func checkHealth(url string) error {
	response, err := direct.Get(url + "/healthz")
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s/healthz answered %s", url, response.Status)
	}
	return nil
}
