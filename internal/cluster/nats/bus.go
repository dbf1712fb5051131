// Package nats carries messages between nodes. It stores nothing and promises nothing.
package nats

import (
	"fmt"
	"log/slog"
	"regexp"
	"time"

	natsgo "github.com/nats-io/nats.go"
)

const subjectPrefix = "parlor.node."

// credentials matches each URL's scheme, and its user and password or its token.
var credentials = regexp.MustCompile(`\w+://([^,]*@)?`)

// Bus is a cluster.Bus.
type Bus struct{ conn *natsgo.Conn }

// Connect takes one URL, or several with commas between. Once connected, it reconnects for ever.
func Connect(urls string, log *slog.Logger) (*Bus, error) {
	conn, err := natsgo.Connect(urls, natsgo.Name("parlor"),
		natsgo.MaxReconnects(-1), natsgo.IgnoreAuthErrorAbort(), natsgo.ReconnectWait(250*time.Millisecond),
		natsgo.ReconnectJitter(100*time.Millisecond, 100*time.Millisecond),
		// What could not be sent is stale by the time that it could.
		natsgo.ReconnectBufSize(-1),
		// Tables send under their locks, and a link can die without closing.
		natsgo.FlusherTimeout(time.Second), natsgo.PingInterval(2*time.Second),
		natsgo.NoCallbacksAfterClientClose(),
		natsgo.DisconnectErrHandler(func(_ *natsgo.Conn, err error) { log.Warn("NATS is away", "error", err) }),
		natsgo.ReconnectHandler(func(*natsgo.Conn) { log.Info("NATS is back") }),
		natsgo.ErrorHandler(func(_ *natsgo.Conn, _ *natsgo.Subscription, err error) {
			log.Warn("NATS reports a fault", "error", err)
		}),
	)
	if err != nil {
		return nil, fmt.Errorf("cannot use NATS at %s: %w", credentials.ReplaceAllString(urls, ""), err)
	}
	return &Bus{conn}, nil
}

func (b *Bus) Send(node string, message []byte) error {
	return b.conn.Publish(subjectPrefix+node, message)
}

func (b *Bus) Listen(node string, receive func(message []byte)) error {
	if _, err := b.conn.Subscribe(subjectPrefix+node, func(m *natsgo.Msg) { receive(m.Data) }); err != nil {
		return err
	}
	if err := b.conn.Flush(); err != nil {
		return err
	}
	// A refused subscription shows only here.
	return b.conn.LastError()
}

// Close sends what is waiting.
func (b *Bus) Close() { b.conn.Close() }
