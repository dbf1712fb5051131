package table

import (
	"encoding/binary"
	"hash/crc32"
)

// KeptAnswers is how many of a seat's latest prompts can be answered again.
const KeptAnswers = 256

// answers lets a person send an answer again without knowing whether it arrived.
type answers struct {
	// Sums holds a checksum of the action for each prompt from First on, and zeros where there was none.
	First int    `json:"first,omitempty"`
	Sums  []byte `json:"sums,omitempty"`
}

func (a *answers) add(prompt int, action string) {
	if len(a.Sums) == 0 {
		a.First = prompt
	}
	for a.First+len(a.Sums)/crc32.Size < prompt {
		a.Sums = append(a.Sums, make([]byte, crc32.Size)...)
	}
	a.Sums = binary.BigEndian.AppendUint32(a.Sums, crc32.ChecksumIEEE([]byte(action)))
	if extra := len(a.Sums)/crc32.Size - KeptAnswers; extra > 0 {
		a.First, a.Sums = a.First+extra, a.Sums[extra*crc32.Size:]
	}
}

func (a *answers) has(prompt int, action string) bool {
	at := (prompt - a.First) * crc32.Size
	return 0 <= at && at < len(a.Sums) && binary.BigEndian.Uint32(a.Sums[at:]) == crc32.ChecksumIEEE([]byte(action))
}
