package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// stamp is the version that a release is linked with.
var stamp string

type build struct {
	Version string `json:"version"`
	Go      string `json:"go"`
	OS      string `json:"os"`
	Arch    string `json:"arch"`
}

func thisBuild() build {
	var module string
	if info, ok := debug.ReadBuildInfo(); ok {
		module = info.Main.Version
	}
	return build{cmp.Or(stamp, module, "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH}
}

func (b build) String() string {
	return fmt.Sprintf("%s %s (%s, %s/%s)", programName, b.Version, b.Go, b.OS, b.Arch)
}

func versionCommand() *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use:     "version",
		Short:   "Print the version",
		Example: "  parlor version\n  parlor version --json",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return printVersion(cmd, out) },
	}
	out.declare(cmd.Flags())
	return cmd
}

func printVersion(cmd *cobra.Command, out output) error {
	b := thisBuild()
	return out.print(cmd.OutOrStdout(), b, b.String())
}

// addVersionFlag makes `parlor --version` the same as `parlor version`. Cobra's own knows no --json.
func addVersionFlag(root *cobra.Command) {
	asked := root.Flags().Bool("version", false, "print the version")
	asJSON := root.Flags().Bool("json", false, "with --version, print for programs")
	otherwise := root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if *asked {
			return printVersion(cmd, output{*asJSON})
		}
		return otherwise(cmd, args)
	}
}
