package httpapi

// offlineFile is the whole game in one file. Only a release has it among the page's files.
const offlineFile = "parlor.html"

// offlineURL is relative to the page, and empty if there is no such file.
func (p page) offlineURL() string {
	if _, ok := p.files[offlineFile]; !ok {
		return ""
	}
	return offlineFile
}
