// Package guest seats a bot at a server's table, through the API as any client would.
package guest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/parlor/parlor/internal/program"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
)

// Visit is a stay at one table.
type Visit struct {
	// Table is from ReadInvitation.
	Table string
	// Bot is "exec:" and a command, or the name of one of the game's bots. Those read more than is ever sent, so the server runs them.
	Bot, Name string
	Patience  program.Patience
	// Persistence is how long the server may be out of reach, once the seat is taken.
	Persistence time.Duration
	// Matches is how many to play before leaving. With 0, it stays for as long as any person does.
	Matches int
	// OnEnd, if set, hears how each match ended. Its error ends the visit.
	OnEnd func(End) error
	// Notes gets what a person who watches would want to know, from several goroutines, and the program's standard error.
	Notes io.Writer
}

// End is how a match ended.
type End struct {
	Seat int `json:"seat"`
	// Scores is nil if it was abandoned, or the table moved on while the link was down.
	Scores []float64 `json:"scores"`
}

// doorstep is how long the taking and the leaving of a seat are tried.
const doorstep = 3 * time.Second

// Check refuses a visit that cannot be made, without starting anything.
func (v Visit) Check() error {
	switch {
	case v.Bot == "" || v.Bot == record.Program:
		return errors.New("name a bot, or exec: and a command")
	case v.Matches < 0:
		return fmt.Errorf("--matches must be 0 (no limit) or more, not %d", v.Matches)
	case program.Is(v.Bot):
		return cmp.Or(program.Check(v.Bot), v.Patience.Check())
	}
	return nil
}

// Play takes a free seat, and plays it through rematches, until it has played its Matches or every person has left.
// However that goes, it then leaves, so that nobody waits for it.
func (v Visit) Play(ctx context.Context) (err error) {
	p := &player{Visit: v, link: link{table: v.Table}}
	short := []rune(program.ShortName(v.Bot))
	joining := table.Joining{Name: cmp.Or(v.Name, string(short[:min(len(short), table.MaxName)])), Bot: v.Bot, Nonce: newNonce()}
	var exited <-chan struct{}
	if program.Is(v.Bot) {
		if p.program, err = program.Start(v.Bot, v.Patience, v.Notes); err != nil {
			return err
		}
		defer p.program.Stop()
		joining.Bot, exited = record.Program, p.program.Exited()
	}
	var joined table.Joined
	if err := persist(ctx, doorstep, func() error { return p.post(ctx, "join", joining, &joined) }); err != nil {
		return fmt.Errorf("no seat was taken: %w", err)
	}
	p.token = joined.Token
	defer p.leave(context.WithoutCancel(ctx))
	fmt.Fprintf(v.Notes, "Seated in seat %d.\n", joined.Seat+1)

	ctx, hangUp := context.WithCancelCause(ctx)
	latest, followed := make(chan []byte, 1), make(chan struct{})
	go func() {
		defer close(followed)
		hangUp(p.follow(ctx, latest))
	}()
	defer func() { hangUp(nil); <-followed }()
	for {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-exited:
			return p.program.Ended()
		case snapshot := <-latest:
			if done, err := p.see(ctx, snapshot); err != nil {
				return cmp.Or(context.Cause(ctx), err)
			} else if done {
				return nil
			}
		}
	}
}

// follow keeps the newest snapshot in latest, over as many sockets as it takes.
func (p *player) follow(ctx context.Context, latest chan []byte) error {
	for {
		var s *socket
		err := persist(ctx, p.Persistence, func() (err error) {
			s, err = p.dial(ctx)
			return err
		})
		if err != nil {
			return fmt.Errorf("the seat is lost: %w", err)
		}
		for ; err == nil; err = s.next(ctx) {
			select {
			case <-latest:
			default:
			}
			latest <- s.snapshot
		}
		if _ = s.CloseNow(); ctx.Err() != nil {
			return ctx.Err()
		} else if !isFinal(err) {
			fmt.Fprintln(p.Notes, "The link dropped. Connecting again.")
		}
		time.Sleep(firstRetry)
	}
}

func (p *player) leave(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, doorstep)
	defer cancel()
	once := table.Once{Nonce: newNonce()}
	// If this fails, the seat shows as away, and the host can give it to a bot.
	_ = persist(ctx, doorstep, func() error { return p.post(ctx, "leave", once, nil) })
}
