package httpapi

import (
	"context"
	"crypto/subtle"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

// admitTable lets a member open a table in a circle, and whoever has the server's key any other.
func (s *server) admitTable(ctx context.Context, token string, setup *table.Setup) (err error) {
	if setup.Circle != "" {
		err = s.Circles.Admit(ctx, token, setup)
	} else {
		err = s.checkCreateKey(ctx, token)
	}
	if err != nil {
		return err
	}
	full := s.checkTableRoom(ctx, *setup)
	if full == nil {
		return nil
	}
	// A set-up that is sent again finds its table, even if that took the last place.
	if repeat, err := s.dispatcher.Runner.IsRepeat(ctx, *setup); err != nil || repeat {
		return err
	}
	return full
}

func (s *server) checkTableRoom(ctx context.Context, setup table.Setup) error {
	switch most := s.Limits.Tables; {
	case most > 0 && s.dispatcher.Runner.Stats().Stored >= most:
		return game.Refuse(tooMany, "the limit on tables on this server is %d", most)
	case setup.Circle != "":
		return s.Circles.CheckTableRoom(ctx, setup)
	}
	return nil
}

func (s *server) checkCreateKey(ctx context.Context, token string) error {
	if s.CreateKey == "" {
		return nil
	}
	refund, err := s.limiter.guess(runner.ClientOf(ctx))
	if err != nil {
		return err
	}
	if subtle.ConstantTimeCompare([]byte(table.KeyOf(token)), []byte(table.KeyOf(s.CreateKey))) == 0 {
		return game.Refuse(needsKey, "this server makes tables and circles only for those who send its key as Authorization: Bearer")
	}
	refund()
	return nil
}
