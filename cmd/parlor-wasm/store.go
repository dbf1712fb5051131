//go:build js && wasm

package main

import (
	"context"
	"encoding/json"
	"errors"
	"syscall/js"
	"time"

	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/local"
	"github.com/parlor/parlor/internal/table"
)

// browserStore is a host.Store over two functions of the page's. Pages go as a JSON list of
// local.StoredPage, and each function ends by calling done(error, pages), with "" for no error:
//
//	append(id, pages, done)  fails if one of those pages exists, as when another tab wrote first
//	read(id, match, done)    match is -1 for the latest
type browserStore struct{ pages js.Value }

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
	s.pages.Call(method, id, argument, done)
	<-finished
	return result, err
}

func (s *browserStore) Create(ctx context.Context, id, _ string, write table.Write) error {
	return s.Append(ctx, id, 0, write)
}

// Claim has nothing to do: of two tabs that write the same page, the second fails.
func (*browserStore) Claim(context.Context, string) (host.Epoch, error) { return 0, nil }

func (s *browserStore) Append(_ context.Context, id string, _ host.Epoch, write table.Write) error {
	stored := make([]local.StoredPage, len(write.Pages))
	for i, page := range write.Pages {
		stored[i] = local.StoredPage{Seq: page.Seq, Match: page.Match, Data: string(page.Data)}
	}
	list, err := json.Marshal(stored)
	if err == nil {
		_, err = s.ask("append", id, string(list))
	}
	return err
}

func (s *browserStore) Pages(_ context.Context, id string, match int) (pages []table.Page, err error) {
	var stored []local.StoredPage
	list, err := s.ask("read", id, match)
	if err == nil {
		err = json.Unmarshal([]byte(list), &stored)
	}
	for _, page := range stored {
		pages = append(pages, table.Page{Seq: page.Seq, Match: page.Match, Data: []byte(page.Data)})
	}
	return pages, err
}

// A browser keeps every page, since two tabs and backups compare them. It has no short codes, and
// neither resumes nor cleans up anything by itself.

func (*browserStore) Packs() bool                                                   { return false }
func (*browserStore) Deals(context.Context, string, int, int) ([]table.Deal, error) { return nil, nil }
func (*browserStore) Running(context.Context) ([]string, error)                     { return nil, nil }
func (*browserStore) Unpacked(context.Context) ([]string, error)                    { return nil, nil }
func (*browserStore) Find(context.Context, string) (string, error)                  { return "", nil }
func (*browserStore) Count(context.Context) (int, error)                            { return 0, nil }
func (*browserStore) Abandoned(context.Context, time.Time) ([]string, error)        { return nil, nil }
func (*browserStore) Delete(context.Context, string, time.Time) (bool, error)       { return false, nil }
