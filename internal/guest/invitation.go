package guest

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

// invitation finds a link's scheme, its server's address with any path, and its table. Words may stand around it.
var invitation = regexp.MustCompile(`(?i)(https?://)?([\w.:\[\]/~%@-]+?)/?(?:index\.html)?(?:\?[^#\s]*?)?(?:#|%23)/?t/([\w-]+)`)

// ReadInvitation gives the address of a link's table in the API.
func ReadInvitation(link string) (string, error) {
	parts := invitation.FindStringSubmatch(link)
	if parts == nil {
		return "", fmt.Errorf("%.100q is no invitation link, such as http://localhost:8080/#/t/ID; copy it from the table's lobby, and quote it", link)
	}
	return strings.ToLower(cmp.Or(parts[1], "http://")) + parts[2] + "/api/tables/" + parts[3], nil
}
