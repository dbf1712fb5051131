//go:build unix

package httpapi

import (
	"net"
	"syscall"
)

// writerAtOnce returns a write of as much as the system takes without waiting, for one caller at a
// time. A fault shows as nothing taken, and then again in the ordinary write of the rest.
func writerAtOnce(conn net.Conn) func([]byte) (taken int) {
	var raw syscall.RawConn
	if system, ok := conn.(syscall.Conn); ok {
		raw, _ = system.SyscallConn()
	}
	var pending []byte
	var taken int
	write := func(fd uintptr) (done bool) {
		taken, _ = syscall.Write(int(fd), pending)
		return true
	}
	return func(data []byte) int {
		if pending, taken = data, 0; raw != nil {
			_ = raw.Write(write)
		}
		pending = nil
		return max(0, taken)
	}
}
