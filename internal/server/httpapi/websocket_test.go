package httpapi

import (
	"bufio"
	"errors"
	"net"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gobwas/ws"
)

func TestASilentSocketIsPingedAndThenClosed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		socket, start := &webSocket{out: outbox{conn: near, workers: &workers{}}, in: bufio.NewReader(near)}, time.Now()
		go func() {
			if ping, err := ws.ReadHeader(far); err != nil || ping.OpCode != ws.OpPing || time.Since(start) != quietTime {
				t.Errorf("after %v came %+v: %v", time.Since(start), ping, err)
			}
		}()
		// Ends the goroutine that wrote the ping.
		defer socket.out.workers.start(nil)
		socket.allow(quietTime)
		if err := socket.await(); !errors.Is(err, errGone) || time.Since(start) != 2*quietTime {
			t.Errorf("after %v: %v", time.Since(start), err)
		}
	})
}
