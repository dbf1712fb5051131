package httpapi

import (
	"context"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/circle"
	"github.com/parlor/parlor/internal/dispatch"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

// channel is what a socket can be opened to.
type channel interface {
	// subscribe takes a hello's token, and the key that it stands for.
	subscribe(ctx context.Context, id, token string, key table.Key, to runner.Subscriber) (cancel func(), err error)
	act(ctx context.Context, id string, key table.Key, answer table.Answer) error
}

// key is who a hello says that its socket is.
func (hello Request) key() table.Key {
	if hello.Stage {
		return table.OnStage(table.KeyOf(hello.Token))
	}
	return table.KeyOf(hello.Token)
}

type tableChannel struct{ *server }

func (c tableChannel) subscribe(ctx context.Context, id, _ string, key table.Key, to runner.Subscriber) (func(), error) {
	return c.Tables.Subscribe(ctx, id, key, to)
}

func (c tableChannel) act(ctx context.Context, id string, key table.Key, answer table.Answer) error {
	_, err := c.Tables.Give(ctx, id, key, table.Answering(answer))
	return err
}

type circleChannel struct{ *server }

func (c circleChannel) subscribe(ctx context.Context, id, token string, _ table.Key, to runner.Subscriber) (func(), error) {
	return c.Circles.Listen(ctx, circle.Caller{Circle: id, Key: token}, to)
}

func (circleChannel) act(context.Context, string, table.Key, table.Answer) error {
	return game.Refuse(dispatch.BadRequest, "a circle's socket takes only pings")
}
