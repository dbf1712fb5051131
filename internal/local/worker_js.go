package local

import (
	"context"
	"encoding/json"
	"log/slog"
	"syscall/js"

	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

// Serve runs tables in a browser's Worker, and never returns. It calls globalThis.parlorStarted with two
// functions, and gets the store back:
//
//	call(call: string, body: Uint8Array, reply: (answer: string) => void)
//	watch(id, token, message: (json: string) => void, dropped: (refusal: string) => void): stop
func Serve(games engine.Catalog) {
	var store browserStore
	tables := runner.New(games, &store, slog.Default())
	// Both start a goroutine, because a function that JavaScript calls must not wait for JavaScript.
	call := js.FuncOf(func(_ js.Value, args []js.Value) any {
		body := make([]byte, args[1].Length())
		js.CopyBytesToGo(body, args[1])
		go func() { args[2].Invoke(string(Do(tables, []byte(args[0].String()), body))) }()
		return nil
	})
	watch := js.FuncOf(func(_ js.Value, args []js.Value) any {
		stopped, w := make(chan struct{}), &watcher{message: args[2], dropped: args[3]}
		go func() {
			cancel, err := tables.Subscribe(context.Background(), args[0].String(), table.KeyOf(args[1].String()), w)
			if err != nil {
				w.Drop(err)
				return
			}
			<-stopped
			cancel()
		}()
		var stop js.Func
		stop = js.FuncOf(func(js.Value, []js.Value) any {
			close(stopped)
			stop.Release()
			return nil
		})
		return stop
	})
	store.entries = js.Global().Call("parlorStarted", call, watch)
	select {}
}

// watcher is a runner.Subscriber in the page.
type watcher struct{ message, dropped js.Value }

func (w *watcher) Send(message []byte) { w.message.Invoke(string(message)) }

func (w *watcher) Drop(why error) {
	// Two strings always marshal.
	refusal, _ := json.Marshal(RefusalOf(why))
	w.dropped.Invoke(string(refusal))
}
