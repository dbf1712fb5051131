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
	subscribe(ctx context.Context, id string, hello Request, to runner.Subscriber) (cancel func(), err error)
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

func (c tableChannel) subscribe(ctx context.Context, id string, hello Request, to runner.Subscriber) (func(), error) {
	return c.Tables.Subscribe(ctx, id, hello.key(), to)
}

func (c tableChannel) act(ctx context.Context, id string, key table.Key, answer table.Answer) error {
	_, err := c.Tables.Give(ctx, id, key, table.Answering(answer))
	return err
}

type circleChannel struct{ *server }

func (c circleChannel) subscribe(ctx context.Context, id string, hello Request, to runner.Subscriber) (func(), error) {
	return c.Circles.Listen(ctx, circle.Caller{Circle: id, Key: hello.Token}, to)
}

func (circleChannel) act(context.Context, string, table.Key, table.Answer) error {
	return game.Refuse(dispatch.BadRequest, "a circle's socket takes only pings")
}
