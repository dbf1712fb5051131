package cli

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/cli/lan"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/server"
	"github.com/parlor/parlor/internal/server/metrics"
)

func serveCommand(games engine.Catalog) *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the page and the API",
		Long:  "Serve the page and the API.\n\nEach flag can also be set as a variable: --public-url is PARLOR_PUBLIC_URL.",
		Example: "  parlor serve\n  parlor serve --lan\n  parlor serve --addr 127.0.0.1:9000 --data ./tables\n" +
			"  parlor serve --postgres postgres://parlor@db/parlor --nats nats://bus:4222",
		Args:    cobra.NoArgs,
		PreRunE: readEnvironment,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := flags.settle(); err != nil {
				return usageError(err)
			}
			return serve(untilSignal(cmd.Context()), games, flags, cmd.OutOrStdout(), flags.logger(cmd.ErrOrStderr()))
		},
	}
	flags.declare(cmd.Flags())
	return cmd
}

func serve(stopping context.Context, games engine.Catalog, flags serveFlags, out io.Writer, log *slog.Logger) (err error) {
	storage := server.Storage{Data: flags.data, Postgres: flags.postgres, NATS: flags.nats, AcceptLoss: flags.acceptLoss}
	// A signal during the start is heard once it is over, so that the exit is clean.
	node, err := server.Open(context.WithoutCancel(stopping), games, storage, log)
	if err != nil {
		return err
	}
	defer func() {
		if err = errors.Join(err, node.Close()); err == nil {
			log.Info("stopped")
		}
	}()
	public, err := listen("--addr", flags.addr, log)
	if err != nil {
		return err
	}
	defer public.close()
	addresses, stored := newBanner(public.addr(), flags.publicURL, lan.Addresses()), node.Stored()
	node.Start(server.Settings{
		InviteURL: addresses.invite(), AppURL: flags.appURL, CreateKey: flags.createKey, TrustedProxies: flags.proxies,
		Limits: flags.limits(), Keep: time.Duration(flags.keepDays) * day,
	})
	failed := make(chan error, 2)
	if flags.metricsAddr != "" {
		private, err := listen("--metrics-addr", flags.metricsAddr, log)
		if err != nil {
			return err
		}
		defer private.close()
		addresses.Metrics = newBanner(private.addr(), "", nil).URL + metrics.Path
		private.serve(node.Metrics(), failed)
	}
	public.serve(node, failed)
	log.With(node.About()...).Info("started", "addr", public.addr(), "tables", stored, "keep_days", flags.keepDays)
	if err := addresses.print(out, flags); err != nil {
		return err
	}
	if flags.whenReady != nil {
		flags.whenReady(addresses.URL)
	}
	select {
	case err = <-failed:
	case <-stopping.Done():
	}
	log.Info("stopping", "sockets", node.Sockets())
	public.finish()
	return err
}
