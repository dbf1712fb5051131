package local

import (
	"context"
	"encoding/json"
	"errors"
	"syscall/js"
	"time"

	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

// browserStore is a runner.Store over two functions of the page's. Entries go as a JSON list of
// StoredEntry, and each function ends by calling done(error, entries), with "" for no error:
//
//	append(id, entries, done)  fails if one of those entries exists, as when another tab wrote first
//	read(id, match, done)    match is -1 for the latest
type browserStore struct{ entries js.Value }

func (s *browserStore) ask(method, id string, argument any) (result string, err error) {
	finished := make(chan struct{})
	done := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if result = args[1].String(); args[0].String() != "" {
			err = errors.New(args[0].String())
		}
		close(finished)
		return nil
	})
	defer done.Release()
	s.entries.Call(method, id, argument, done)
	<-finished
	return result, err
}

func (s *browserStore) Create(ctx context.Context, id, _ string, write table.Write) error {
	return s.Append(ctx, id, 0, write)
}

// Claim has nothing to do: of two tabs that write the same entry, the second fails.
func (*browserStore) Claim(context.Context, string) (runner.Epoch, error) { return 0, nil }

func (s *browserStore) Append(_ context.Context, id string, _ runner.Epoch, write table.Write) error {
	stored := make([]StoredEntry, len(write.Entries))
	for i, entry := range write.Entries {
		stored[i] = StoredEntry{Seq: entry.Seq, Match: entry.Match, Data: string(entry.Data)}
	}
	list, err := json.Marshal(stored)
	if err == nil {
		_, err = s.ask("append", id, string(list))
	}
	return err
}

func (s *browserStore) Entries(_ context.Context, id string, match int) (entries []table.Entry, err error) {
	var stored []StoredEntry
	list, err := s.ask("read", id, match)
	if err == nil {
		err = json.Unmarshal([]byte(list), &stored)
	}
	for _, entry := range stored {
		entries = append(entries, table.Entry{Seq: entry.Seq, Match: entry.Match, Data: []byte(entry.Data)})
	}
	return entries, err
}

// A browser keeps every entry, since two tabs and backups compare them. It has no short codes, and
// neither resumes nor cleans up anything by itself.

func (*browserStore) Packs() bool                                                   { return false }
func (*browserStore) Deals(context.Context, string, int, int) ([]table.Deal, error) { return nil, nil }
func (*browserStore) Running(context.Context) ([]string, error)                     { return nil, nil }
func (*browserStore) Marked(context.Context) ([]string, error)                      { return nil, nil }
func (*browserStore) Unpacked(context.Context) ([]string, error)                    { return nil, nil }
func (*browserStore) Find(context.Context, string) (string, error)                  { return "", nil }
func (*browserStore) Count(context.Context) (int, error)                            { return 0, nil }
func (*browserStore) Abandoned(context.Context, time.Time) ([]string, error)        { return nil, nil }
func (*browserStore) Delete(context.Context, string, time.Time) (bool, error)       { return false, nil }
