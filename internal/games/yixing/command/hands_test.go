package command

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func echoLines(in io.Reader, out io.Writer) error {
	var cmd cobra.Command
	cmd.SetIn(in)
	cmd.SetOut(out)
	return eachLine(&cmd, false, func(line string) error {
		_, err := fmt.Fprintf(cmd.OutOrStdout(), "<%s>", line)
		return err
	})
}

func TestEachLineReadsSavedFiles(t *testing.T) {
	for name, input := range map[string]string{
		"no last line end": "1万\n2筒",
		"Notepad":          "\ufeff1万\r\n \t\r\n2筒\r\n\r\n",
		"CR alone":         "1万\r2筒\r",
		"joined files":     "\ufeff1万\n\ufeff\n\ufeff2筒\n",
		"UTF-16 LE":        "\xff\xfe1\x00\x07\x4e\r\x00\n\x002\x00\x52\x7b",
		"UTF-16 BE":        "\xfe\xff\x001\x4e\x07\x00\n\x002\x7b\x52",
		"GBK":              "1\xcd\xf2\r\n2\xcd\xb2\r\n",
	} {
		var out strings.Builder
		if err := echoLines(strings.NewReader(input), &out); err != nil || out.String() != "<1万><2筒>" {
			t.Errorf("%s: got %q, %v", name, &out, err)
		}
	}
}

func TestEachLineGoesOnAfterAnUnreadableLine(t *testing.T) {
	for line, cause := range map[string]string{
		strings.Repeat("1", 10*maxLineBytes): "longer than",
		"1\x00m\x00":                         "UTF-16",
	} {
		var out strings.Builder
		err := echoLines(strings.NewReader("a\r\n"+line+"\r\nb"), &out)
		if err == nil || !strings.HasPrefix(err.Error(), "line 2: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("got error %v, want line 2 and %q", err, cause)
		}
		if got := out.String(); !strings.HasPrefix(got, "<a>error: ") || !strings.HasSuffix(got, "\n<b>") {
			t.Errorf("got %q", got)
		}
	}
}

func TestEachLineAnswersBeforeTheNextQuestion(t *testing.T) {
	questions, ask := io.Pipe()
	answers, out := io.Pipe()
	done := make(chan error)
	go func() { done <- echoLines(questions, out) }()
	fmt.Fprintln(ask, "1m")
	if answer, err := bufio.NewReader(answers).ReadString('>'); answer != "<1m>" {
		t.Errorf("got %q, %v", answer, err)
	}
	ask.Close()
	if err := <-done; err != nil {
		t.Error(err)
	}
}
