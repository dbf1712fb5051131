package guest

import "testing"

func TestInvitationsAsTheyArePasted(t *testing.T) {
	const table = "/api/tables/aB3-_x"
	for link, want := range map[string]string{
		"http://localhost:8080/#/t/aB3-_x":                             "http://localhost:8080" + table,
		"localhost:8080#/t/aB3-_x":                                     "http://localhost:8080" + table,
		"http://[::1]:80/index.html#/t/aB3-_x/":                        "http://[::1]:80" + table,
		"来玩吧：HTTPS://example.org/play/?game=yixing&lang=zh#/t/aB3-_x。": "https://example.org/play" + table,
		"<https://example.org/?game=yixing%23/t/aB3-_x?from=chat>":     "https://example.org" + table,
		"https://example.org/":                                         "",
		"#/t/aB3-_x":                                                   "",
	} {
		if got, err := ReadInvitation(link); got != want || (err == nil) != (want != "") {
			t.Errorf("%s gives %q, %v; want %q", link, got, err, want)
		}
	}
}
