package cli

import "testing"

func TestAProgramIsNamedAfterItsMainPackage(t *testing.T) {
	for path, want := range map[string]string{
		"github.com/parlor/parlor/cmd/parlor": "parlor", "example.com/liarsdice/v2": "liarsdice",
		"example.com/liarsdice.test": "liarsdice", "coup": "coup", "command-line-arguments": "parlor",
	} {
		if got := nameOfPackage(path); got != want {
			t.Errorf("%s is named %q, want %q", path, got, want)
		}
	}
}
