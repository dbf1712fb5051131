package main

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"
)

// reading is Parlor's memory at one moment.
type reading struct {
	When       string  `json:"when"`
	Tables     float64 `json:"tables_in_memory"`
	Sockets    float64 `json:"sockets"`
	Goroutines float64 `json:"goroutines"`
	HeapMB     float64 `json:"heap_mb"`
	ResidentMB float64 `json:"rss_mb"`
}

// soakAndLeave forces no collection: it shows what a host would see.
func (c *scale) soakAndLeave(ctx context.Context, s *server) error {
	if err := c.read(s, "before the soak"); err != nil {
		return err
	}
	if _, err := c.atHumanPace(ctx, s, c.soak); err != nil {
		return err
	}
	if err := c.read(s, "after the soak"); err != nil {
		return err
	}
	s.leave()
	const readings = 5
	for i := range time.Duration(readings) {
		if err := sleep(ctx, c.drain/readings); err != nil {
			return err
		}
		if err := c.read(s, fmt.Sprint(c.drain/readings*(i+1), " after leaving")); err != nil {
			return err
		}
	}
	return nil
}

// read prints and keeps a reading.
func (c *scale) read(s *server, when string) error {
	response, err := client.Get(s.Metrics)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	r := reading{When: when}
	for name, value := range map[string]*float64{
		"parlor_tables_in_memory": &r.Tables, "parlor_sockets": &r.Sockets, "go_goroutines": &r.Goroutines,
		"go_memstats_heap_alloc_bytes": &r.HeapMB, "process_resident_memory_bytes": &r.ResidentMB,
	} {
		_, rest, _ := strings.Cut(string(text), "\n"+name+" ")
		if _, err := fmt.Sscan(rest, value); err != nil {
			return fmt.Errorf("the metric %s: %w", name, err)
		}
	}
	r.HeapMB /= 1e6
	r.ResidentMB /= 1e6
	c.report.Soak = append(c.report.Soak, r)
	fmt.Fprintf(c.out, "%-22s %5.0f tables %6.0f sockets %6.0f goroutines %7.1f MB heap %7.1f MB resident\n",
		when, r.Tables, r.Sockets, r.Goroutines, r.HeapMB, r.ResidentMB)
	return nil
}
