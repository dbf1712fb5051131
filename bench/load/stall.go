package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/parlor/parlor/game"
	api "github.com/parlor/parlor/internal/table"
)

// stall measures what heavy clients do to another table. All of them share one address with it.
type stall struct {
	reviewers, botTables, deals int
	length                      time.Duration
	report                      stallReport
}

type stallReport struct {
	Uploads []uploadCost `json:"uploads"`
	// The 99th percentile of the time between two moves at the table, while a bot is to play.
	QuietMillis float64 `json:"quiet_p99_ms"`
	BusyMillis  float64 `json:"busy_p99_ms"`
	Studies     int64   `json:"studies"`
	PeakMB      float64 `json:"peak_rss_mb"`
}

type uploadCost struct {
	Name      string `json:"name"`
	Status    int    `json:"status"`
	CPUMillis int64  `json:"cpu_ms"`
}

func stallCommand(program *string) *cobra.Command {
	var c stall
	cmd := &cobra.Command{
		Use: "stall", Short: "A table's bots beside reviews, other bots and the worst uploads", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if c.length <= 0 || c.deals <= 0 {
				return errCounts
			}
			return parlor(*program).run(cmd.Context(), func(s *server) error { return c.run(cmd.Context(), s, cmd.OutOrStdout()) })
		},
	}
	set := cmd.Flags()
	set.IntVar(&c.reviewers, "reviewers", 40, "clients that review a hand again and again")
	set.IntVar(&c.botTables, "bot-tables", 60, "tables of hard bots that play with no pause")
	set.IntVar(&c.deals, "deals", longestMatch, "deals in the longest uploads")
	set.DurationVar(&c.length, "time", 30*time.Second, "play while the table is measured, alone and then beside the others")
	return cmd
}

func (c *stall) run(ctx context.Context, s *server, out io.Writer) error {
	uploads, err := worstUploads(c.deals)
	for i := 0; err == nil && i < len(uploads); i++ {
		cost := uploadCost{Name: uploads[i].name}
		before, _ := s.cpu()
		if cost.Status, err = s.study(ctx, uploads[i]); err == nil {
			after, _ := s.cpu()
			cost.CPUMillis = (after - before).Milliseconds()
			c.report.Uploads = append(c.report.Uploads, cost)
			fmt.Fprintf(out, "%-30s %5.1f MB: status %d after %4d ms of CPU\n", cost.Name, float64(len(uploads[i].body))/1e6, cost.Status, cost.CPUMillis)
		}
	}
	if err == nil {
		c.report.QuietMillis, err = s.botTimes(ctx, c.length)
	}
	if err == nil {
		err = c.crowded(ctx, s, uploads)
	}
	if err != nil {
		return err
	}
	status, err := s.proc.NewStatus()
	if err != nil {
		return err
	}
	r := &c.report
	r.PeakMB = float64(status.VmHWM) / 1e6
	fmt.Fprintf(out, "A bot's move, p99: %.0f ms alone, and %.0f ms beside %d studies. Peak memory: %.0f MB\n", r.QuietMillis, r.BusyMillis, r.Studies, r.PeakMB)
	return json.NewEncoder(out).Encode(r)
}

// crowded measures the table while the others do their worst.
func (c *stall) crowded(ctx context.Context, s *server, uploads []upload) error {
	hand, err := played("yixing", "greedy", seats, game.Options{"hands": 1})
	for i := 0; err == nil && i < c.botTables; i++ {
		_, err = createYixing(s.URL, "hard", "hard", "hard", "hard")
	}
	if err != nil {
		return err
	}
	busy, stop := context.WithCancel(ctx)
	defer stop()
	var others errgroup.Group
	var studies atomic.Int64
	repeat := func(next func(n int) upload) {
		others.Go(func() error {
			for n := 0; ; n++ {
				if _, err := s.study(busy, next(n)); busy.Err() != nil {
					return nil
				} else if err != nil {
					return err
				}
				studies.Add(1)
			}
		})
	}
	repeat(func(n int) upload { return uploads[n%len(uploads)] })
	for i, body := 0, asJSON(hand); i < c.reviewers; i++ {
		repeat(func(n int) upload {
			return upload{route: fmt.Sprintf("review?seat=%d&skip=%d", i%seats, n%3*3), body: body}
		})
	}
	c.report.BusyMillis, err = s.botTimes(ctx, c.length)
	c.report.Studies = studies.Load()
	stop()
	return errors.Join(err, others.Wait())
}

func (s *server) study(ctx context.Context, u upload) (status int, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.URL+"/api/records/"+u.route, bytes.NewReader(u.body))
	if err != nil {
		return 0, err
	}
	response, err := client.Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return response.StatusCode, err
}

// personPause keeps the measured table from filling the pool by itself.
const personPause = 200 * time.Millisecond

// botTimes plays among three hard bots that have no pauses to hide a delay in. It returns the 99th
// percentile of the silences while a bot is to play, in milliseconds.
func (s *server) botTimes(ctx context.Context, length time.Duration) (float64, error) {
	var silences []time.Duration
	t, err := openTable(system{seat: func(url string, t *table) (players, error) {
		p, err := sitDown(url, t, api.Human, "hard", "hard", "hard")
		return &timedPlayers{parlorPlayers: p, silences: &silences}, err
	}}, s.URL)
	if err != nil {
		return 0, err
	}
	for end := time.Now().Add(length); err == nil && time.Now().Before(end); {
		if err = sleep(ctx, personPause); err == nil {
			err = t.step()
		}
	}
	t.close()
	t.mu.Lock()
	defer t.mu.Unlock()
	return percentile(silences, 99), err
}

// timedPlayers notes the time before each message, from the last message or move.
type timedPlayers struct {
	*parlorPlayers
	last     time.Time
	silences *[]time.Duration
}

func (p *timedPlayers) hear(seat int, message []byte) error {
	if !p.ready() && !p.last.IsZero() {
		*p.silences = append(*p.silences, time.Since(p.last))
	}
	p.last = time.Now()
	return p.parlorPlayers.hear(seat, message)
}

func (p *timedPlayers) act() error {
	p.last = time.Now()
	return p.parlorPlayers.act()
}
