//go:build !js

package games

import (
	outliar "github.com/parlor/parlor/internal/games/outliar/command"
	yixing "github.com/parlor/parlor/internal/games/yixing/command"
)

// The commands are added here so that the offline file links none of them.
func init() { Yixing, Outliar = Yixing.WithCommand(yixing.New), Outliar.WithCommand(outliar.New) }
