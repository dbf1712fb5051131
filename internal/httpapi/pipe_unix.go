//go:build unix

package httpapi

import (
	"net"
	"syscall"
)

// writerAtOnce returns a write of as much as the system takes without waiting. A fault shows as
// nothing taken, and then again in the ordinary write of the rest.
func writerAtOnce(conn net.Conn) func([]byte) (taken int) {
	var raw syscall.RawConn
	if system, ok := conn.(syscall.Conn); ok {
		raw, _ = system.SyscallConn()
	}
	return func(data []byte) (taken int) {
		if raw != nil {
			_ = raw.Write(func(fd uintptr) (done bool) {
				taken, _ = syscall.Write(int(fd), data)
				return true
			})
		}
		return max(0, taken)
	}
}
