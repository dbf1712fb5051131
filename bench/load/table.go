package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/coder/websocket"
)

const (
	seats = 4
	// patience is how long a server may take over anything before the run fails.
	patience = time.Minute
)

// players is four clients of one system. Its methods run under their table's lock.
type players interface {
	// hear takes a message to a seat, and must not keep it.
	hear(seat int, message []byte) error
	// ready says that the last action was accepted, that every seat has its result, and that a seat can act.
	ready() bool
	// act sends the next action.
	act() error
}

// table is four sockets, with one action in flight at most.
type table struct {
	conns []*websocket.Conn
	// wake has room for one signal.
	wake chan struct{}

	mu      sync.Mutex
	players players
	err     error
}

// openTable returns once play can begin.
func openTable(sys system, url string) (*table, error) {
	t := &table{wake: make(chan struct{}, 1)}
	var err error
	if t.players, err = sys.seat(url, t); err == nil {
		for seat := range t.conns {
			go t.listen(seat)
		}
		err = t.await()
	}
	if err != nil {
		t.close()
		return nil, err
	}
	return t, nil
}

// dial connects the next seat.
func (t *table) dial(url string) error {
	conn, _, err := websocket.Dial(context.Background(), url, &websocket.DialOptions{HTTPClient: client}) //nolint:bodyclose // Dial closes it.
	if err == nil {
		conn.SetReadLimit(-1)
		t.conns = append(t.conns, conn)
	}
	return err
}

func (t *table) send(seat int, kind websocket.MessageType, message []byte) error {
	return t.conns[seat].Write(context.Background(), kind, message)
}

func (t *table) sendText(seat int, format string, args ...any) error {
	return t.send(seat, websocket.MessageText, fmt.Appendf(nil, format, args...))
}

func (t *table) listen(seat int) {
	var message bytes.Buffer
	for {
		_, reader, err := t.conns[seat].Reader(context.Background())
		if err == nil {
			message.Reset()
			_, err = message.ReadFrom(reader)
		}
		t.mu.Lock()
		if err == nil {
			err = t.players.hear(seat, message.Bytes())
		}
		if t.err == nil {
			t.err = err
		}
		if err != nil || t.players.ready() {
			select {
			case t.wake <- struct{}{}:
			default:
			}
		}
		t.mu.Unlock()
		if err != nil {
			return
		}
	}
}

func (t *table) await() error {
	timeout := time.NewTimer(patience)
	defer timeout.Stop()
	for {
		t.mu.Lock()
		ready, err := t.players.ready(), t.err
		t.mu.Unlock()
		if ready || err != nil {
			return err
		}
		select {
		case <-t.wake:
		case <-timeout.C:
			return errors.New("a table heard no result for a minute")
		}
	}
}

// step plays one action, and returns when every seat has its result.
func (t *table) step() error {
	t.mu.Lock()
	err := t.players.act()
	t.mu.Unlock()
	if err != nil {
		return err
	}
	return t.await()
}

func (t *table) close() {
	for _, conn := range t.conns {
		_ = conn.CloseNow()
	}
}
