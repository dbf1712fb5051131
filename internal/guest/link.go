package guest

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	jsonpatch "github.com/evanphx/json-patch/v5"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/runner"
)

const (
	// silence is how long a request or a socket may go without a reply.
	silence      = 15 * time.Second
	longestReply = 16 << 20
	firstRetry   = 100 * time.Millisecond
	slowestRetry = 3 * time.Second
)

// link reaches one table of a server.
type link struct{ table, token string }

func newNonce() string { return rand.Text() + rand.Text() }

// isFinal reports whether the server refused in a way that trying again cannot mend.
func isFinal(err error) bool {
	refusal, refused := errors.AsType[*game.Refusal](err)
	return refused && !slices.Contains([]string{runner.TryAgain, "too_fast", "too_many"}, refusal.Code)
}

// persist tries until it succeeds, is refused for good, or has failed for so long.
func persist(ctx context.Context, long time.Duration, try func() error) error {
	began := time.Now()
	for pause := firstRetry; ; pause = min(2*pause, slowestRetry) {
		if err := try(); err == nil || isFinal(err) || time.Since(began) >= long {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}

// post gives the table an order. reply may be nil.
func (l link) post(ctx context.Context, order string, body, reply any) error {
	ctx, cancel := context.WithTimeout(ctx, silence)
	defer cancel()
	data, err := json.Marshal(body)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, l.table+"/"+order, bytes.NewReader(data))
	if err != nil {
		return err
	}
	if request.Header.Set("Content-Type", "application/json"); l.token != "" {
		request.Header.Set("Authorization", "Bearer "+l.token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var refused struct{ Error *game.Refusal }
	if response.StatusCode != http.StatusOK || reply == nil {
		reply = &refused
	}
	switch err = json.NewDecoder(io.LimitReader(response.Body, longestReply)).Decode(reply); {
	case refused.Error != nil:
		return refused.Error
	case err != nil || response.StatusCode != http.StatusOK:
		return fmt.Errorf("the reply from %s (%s) is not Parlor's", request.URL.Host, response.Status)
	}
	return nil
}

// socket follows the table.
type socket struct {
	*websocket.Conn
	// snapshot is the table as the messages so far leave it.
	snapshot []byte
}

// dial returns once the first snapshot has come.
func (l link) dial(ctx context.Context) (*socket, error) {
	dialing, cancel := context.WithTimeout(ctx, silence)
	defer cancel()
	conn, _, err := websocket.Dial(dialing, l.table+"/socket", nil) //nolint:bodyclose // Dial closes it.
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(longestReply)
	s := &socket{Conn: conn}
	if err = wsjson.Write(dialing, conn, map[string]string{"type": "hello", "token": l.token}); err == nil {
		err = s.next(dialing)
	}
	if err != nil {
		_ = conn.CloseNow()
		return nil, err
	}
	go s.ping(ctx)
	return s, nil
}

// ping makes the server speak while the table is quiet, so that silence means a dead link.
func (s *socket) ping(ctx context.Context) {
	for wsjson.Write(ctx, s.Conn, map[string]string{"type": "ping"}) == nil {
		time.Sleep(silence / 3)
	}
}

// next waits for a message that changes the snapshot.
func (s *socket) next(ctx context.Context) (err error) {
	for {
		var message struct {
			Table json.RawMessage
			Patch jsonpatch.Patch
			Error *game.Refusal
		}
		reading, cancel := context.WithTimeout(ctx, silence)
		err = wsjson.Read(reading, s.Conn, &message)
		switch cancel(); {
		case err != nil:
			return err
		case message.Error != nil:
			return message.Error
		case message.Table != nil:
			s.snapshot = message.Table
			return nil
		case message.Patch != nil:
			s.snapshot, err = message.Patch.Apply(s.snapshot)
			return err
		}
	}
}
