package parlor_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"

	"github.com/parlor/parlor"
	"github.com/parlor/parlor/games"
)

// A whole program, with serve, arena, verify and the other commands, for two of Parlor's games.
func ExampleMain() {
	parlor.Main(games.Outliar, games.DIsland)
}

// Parlor under /play/ in another program's web server.
func ExampleOpen() {
	folder, err := os.MkdirTemp("", "tables")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	tables, err := parlor.Open(context.Background(), parlor.Config{Data: folder}, games.Outliar)
	if err != nil {
		panic(err)
	}
	defer tables.Close()

	site := http.NewServeMux()
	site.Handle("/play/", http.StripPrefix("/play", tables))

	for _, path := range []string{"/play/", "/play/api/games/outliar", "/play/api/games/yixing"} {
		reply := httptest.NewRecorder()
		site.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, path, nil))
		fmt.Println(path, reply.Code)
	}
	// Output:
	// /play/ 200
	// /play/api/games/outliar 200
	// /play/api/games/yixing 400
}
