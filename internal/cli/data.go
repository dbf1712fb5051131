package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/pflag"
)

func declareData(set *pflag.FlagSet, folder *string) {
	set.StringVar(folder, "data", filepath.Join(dataHome(), programName), "the folder that holds the tables")
}

// dataHome is where this system keeps a user's application data. With no home folder, it is the
// working folder.
func dataHome() string {
	home, _ := os.UserHomeDir()
	switch runtime.GOOS {
	case "windows":
		return cmp.Or(os.Getenv("LOCALAPPDATA"), home)
	case "darwin":
		return filepath.Join(home, "Library", "Application Support")
	default:
		return cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share"))
	}
}
