package cli

import (
	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
)

// Cobra would refuse whatever Explorer starts, such as a shortcut to `parlor serve --lan`.
func init() { cobra.MousetrapHelpText = "" }

func startedByPerson() bool { return mousetrap.StartedByExplorer() }
