package main

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/httpapi"
	"github.com/parlor/parlor/internal/lan"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/web"
)

func serveCommand() *cobra.Command {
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
			return serve(untilSignal(cmd.Context()), flags, cmd.OutOrStdout(), flags.logger(cmd.ErrOrStderr()))
		},
	}
	flags.declare(cmd.Flags())
	return cmd
}

func serve(stopping context.Context, flags serveFlags, out io.Writer, log *slog.Logger) (err error) {
	// A signal during the start is heard once it is over, so that the exit is clean.
	starting := context.WithoutCancel(stopping)
	meters := metrics.New()
	back, err := openBackend(starting, flags, meters, log)
	if err != nil {
		return err
	}
	defer func() {
		if err = errors.Join(err, back.close()); err == nil {
			log.Info("stopped")
		}
	}()
	tables := back.host
	if err := tables.Recount(starting); err != nil {
		return err
	}

	public, err := listen("--addr", flags.addr, log)
	if err != nil {
		return err
	}
	defer public.close()
	addresses := newBanner(public.addr(), flags.publicURL, lan.Addresses())
	api := httpapi.New(tables, httpapi.Config{
		Page: web.Files(), OtherAsset: back.otherAsset, Log: log, InviteURL: addresses.invite(), AppURL: flags.appURL,
		TrustedProxies: flags.proxies, Limits: flags.limits(), Observe: meters.Request,
		Tables: back.tables, Ready: back.ready,
	})
	failed := make(chan error, 2)
	if flags.metricsAddr != "" {
		private, err := listen("--metrics-addr", flags.metricsAddr, log)
		if err != nil {
			return err
		}
		defer private.close()
		addresses.Metrics = newBanner(private.addr(), "", nil).URL + metrics.Path
		private.serve(meters.Handler(tables.Stats, api.Sockets), failed)
	}
	public.serve(api, failed)
	log.With(back.about...).Info("started", "addr", public.addr(), "tables", tables.Stats().Stored, "keep_days", flags.keepDays)
	if err := addresses.print(out, flags); err != nil {
		return err
	}
	if flags.whenReady != nil {
		flags.whenReady(addresses.URL)
	}

	tending, stopTending := context.WithCancel(stopping)
	var tender sync.WaitGroup
	tender.Go(func() { tables.Tend(tending, time.Duration(flags.keepDays)*day) })
	tender.Go(func() { tables.Resume(tending) })
	tender.Go(func() { returnMemory(tending, tables.Stats) })
	defer tender.Wait()
	defer stopTending()
	select {
	case err = <-failed:
	case <-stopping.Done():
	}
	log.Info("stopping", "sockets", api.Sockets())
	public.finish()
	// Closing the tables tells each socket to come back.
	back.closeTables()
	awaitFarewells(api.Sockets)
	return err
}
