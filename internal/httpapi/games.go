package httpapi

import (
	"encoding/json"
	"net/http"

	"github.com/parlor/parlor/internal/game"
)

func (s *server) listGames(w http.ResponseWriter, _ *http.Request) error {
	var list []game.Info
	for _, kind := range s.host.Games() {
		info, err := kind.Describe(0)
		if err != nil {
			return err
		}
		list = append(list, info)
	}
	return reply(w, http.StatusOK, list)
}

func (s *server) describeGame(w http.ResponseWriter, r *http.Request) error {
	kind, err := s.host.Games().Find(r.PathValue("game"))
	if err != nil {
		return err
	}
	seats, err := whole(r, "seats", 1, 0)
	if err != nil {
		return err
	}
	info, err := kind.Describe(seats)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, info)
}

func (s *server) useTool(w http.ResponseWriter, r *http.Request) error {
	kind, err := s.host.Games().Find(r.PathValue("game"))
	if err != nil {
		return err
	}
	var question json.RawMessage
	if err := readBody(w, r, &question); err != nil {
		return err
	}
	answer, err := kind.UseTool(r.PathValue("tool"), question)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, answer)
}
