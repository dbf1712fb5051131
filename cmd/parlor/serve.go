package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/catalog"
	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/httpapi"
	"github.com/parlor/parlor/internal/lan"
	"github.com/parlor/parlor/internal/sqlite"
	"github.com/parlor/parlor/web"
)

func serveCommand() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Serve the page and the API",
		Long:    "Serve the page and the API.\n\nEach flag can also be set as a variable: --public-url is PARLOR_PUBLIC_URL.",
		Example: "  parlor serve\n  parlor serve --lan\n  parlor serve --addr 127.0.0.1:9000 --data ./tables",
		Args:    cobra.NoArgs,
		PreRunE: readEnvironment,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := flags.settle(); err != nil {
				return usageError(err)
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			return serve(ctx, flags, cmd.OutOrStdout(), slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil)))
		},
	}
	flags.declare(cmd.Flags())
	return cmd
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
	defer listener.Close()
	tables := host.New(catalog.Games, store, log)
	defer tables.Close()

	addresses := newBanner(listener.Addr().(*net.TCPAddr).AddrPort(), flags.publicURL, lan.Addresses())
	server := &http.Server{
		Handler:           httpapi.New(tables, httpapi.Config{Page: web.Files(), Log: log, InviteURL: addresses.invite(), Limits: flags.limits()}),
		ReadHeaderTimeout: 10 * time.Second,
	}
	if err := addresses.print(out, flags); err != nil {
		return err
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
