package httpapi

import (
	"strings"
	"testing"
)

func TestAPanicEndsOneJob(t *testing.T) {
	c := workers{}
	if err := c.do(&job{work: func() error { panic("bug") }}); err == nil || !strings.Contains(err.Error(), "panic: bug") {
		t.Errorf("got %v", err)
	}
	if err := c.do(&job{work: func() error { return nil }}); err != nil {
		t.Error(err)
	}
}
