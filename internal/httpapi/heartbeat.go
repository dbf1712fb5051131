package httpapi

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
)

// A socket that is silent for quietTime is pinged, and closed unless it answers within pongTime.
// That is how the others learn that a phone has gone to sleep.
const (
	quietTime = 15 * time.Second
	pongTime  = 15 * time.Second
)

type heartbeat struct {
	conn    *websocket.Conn
	timer   *time.Timer
	stopped atomic.Bool
}

func newHeartbeat(conn *websocket.Conn) *heartbeat {
	h := &heartbeat{conn: conn}
	h.timer = time.AfterFunc(time.Hour, h.probe)
	// Only now, so that probe cannot run before h.timer is set.
	h.heard()
	return h
}

func (h *heartbeat) heard() { h.timer.Reset(quietTime) }

func (h *heartbeat) stop() {
	h.stopped.Store(true)
	h.timer.Stop()
}

func (h *heartbeat) probe() {
	ctx, cancel := context.WithTimeout(context.Background(), pongTime)
	defer cancel()
	if h.conn.Ping(ctx) != nil {
		_ = h.conn.CloseNow()
	} else if !h.stopped.Load() {
		h.heard()
	}
}
