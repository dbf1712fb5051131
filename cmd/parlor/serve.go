package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/catalog"
	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/httpapi"
	"github.com/parlor/parlor/internal/sqlite"
	"github.com/parlor/parlor/web"
)

type serveFlags struct {
	addr, data  string
	noRateLimit bool
	asJSON      bool
}

func serveCommand() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Serve the page and the API",
		Long:    "Serve the page and the API.\n\nEach flag can also be set as a variable: --data is PARLOR_DATA.",
		Example: "  parlor serve\n  parlor serve --addr 127.0.0.1:9000 --data ./tables",
		Args:    cobra.NoArgs,
		PreRunE: readEnvironment,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			return serve(ctx, flags, cmd.OutOrStdout(), slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil)))
		},
	}
	cmd.Flags().StringVar(&flags.addr, "addr", "127.0.0.1:8080", "the address to listen on")
	cmd.Flags().StringVar(&flags.data, "data", defaultDataFolder(), "the folder that holds the tables")
	cmd.Flags().BoolVar(&flags.noRateLimit, "no-rate-limit", false, "lift the limits on rates, tables and sockets, for load tests")
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print for programs")
	return cmd
}

func defaultDataFolder() string {
	folder, _ := os.UserConfigDir()
	return filepath.Join(folder, "parlor")
}

func serve(ctx context.Context, flags serveFlags, out io.Writer, log *slog.Logger) (err error) {
	store, err := sqlite.Open(ctx, flags.data)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	listener, err := net.Listen("tcp", flags.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	tables := host.New(catalog.Games, store, log)
	defer tables.Close()
	server := &http.Server{
		Handler:           httpapi.New(tables, httpapi.Config{Page: web.Files(), Log: log}),
		ReadHeaderTimeout: 10 * time.Second,
	}
	address := "http://" + listener.Addr().String()
	if flags.asJSON {
		_ = json.NewEncoder(out).Encode(map[string]string{"url": address})
	} else {
		fmt.Fprintln(out, "Parlor is ready at", address)
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return server.Close()
	}
}
