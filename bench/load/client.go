package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
)

// client uses no proxy, so that the load stays on this machine.
var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: openers}, Timeout: patience}

func post(url string, body, reply any) error {
	sent, err := json.Marshal(body)
	if err != nil {
		return err
	}
	response, err := client.Post(url, "application/json", bytes.NewReader(sent))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode >= http.StatusBadRequest {
		return errors.Join(err, fmt.Errorf("%s: %s %s", url, response.Status, text))
	}
	return json.Unmarshal(text, reply)
}
