package httpapi

import (
	"cmp"
	"net/http"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/record"
)

func (s *server) hint(w http.ResponseWriter, r *http.Request) error {
	key, err := keyOf(r)
	if err != nil {
		return err
	}
	if err := s.guard.study(s.clientOf(r)); err != nil {
		return err
	}
	hint, err := s.Tables.Hint(r.PathValue("id"), key)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, hint)
}

// studyQuery is what a route whose body is a record may be asked.
type studyQuery struct {
	deal, skip int
	viewer     game.Viewer
}

// study is the handler of such a route.
func study[Result any](s *server, work func(*http.Request, studyQuery) (Result, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		deal, badDeal := whole(r, "deal", 1, 0)
		skip, badSkip := whole(r, "skip", 0, 0)
		seat, badSeat := whole(r, "seat", 0, game.Spectator)
		if err := cmp.Or(badDeal, badSkip, badSeat); err != nil {
			return err
		}
		if r.ContentLength > record.MaxSize {
			return record.ErrTooLarge
		}
		release, err := s.guard.upload(s.clientOf(r))
		if err != nil {
			return err
		}
		defer release()
		result, err := work(r, studyQuery{deal, skip, game.Viewer{Seat: seat, Open: r.URL.Query().Get("open") == "true"}})
		if err != nil {
			return err
		}
		return reply(w, http.StatusOK, result)
	}
}

func (s *server) verify(r *http.Request, _ studyQuery) (record.Verdict, error) {
	return host.Study(s.host, r.Body, record.Verify)
}

func (s *server) replay(r *http.Request, q studyQuery) (record.Replay, error) {
	return s.host.Film(r.Body, q.deal, q.viewer)
}

func (s *server) summaries(r *http.Request, q studyQuery) ([]any, error) {
	return s.host.Summaries(r.Body, q.deal)
}

func (s *server) review(r *http.Request, q studyQuery) (record.Review, error) {
	return s.host.Review(r.Body, q.deal, q.viewer.Seat, q.skip)
}
