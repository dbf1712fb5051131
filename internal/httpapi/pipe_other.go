//go:build !unix

package httpapi

import "net"

// writerAtOnce takes nothing here, so every write gets a goroutine.
func writerAtOnce(net.Conn) func([]byte) (taken int) { return func([]byte) int { return 0 } }
