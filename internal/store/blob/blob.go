// Package blob is the form in which both databases keep an entry, a deal, a circle or a result: a byte that names the
// form, a checksum, and the JSON, compressed if it is long.
//
// The checksum is CRC-32C. It also covers the row's place, so a row that is found under the wrong
// table or number fails it too. An entry that begins with "[" is an older release's plain JSON.
package blob

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"

	"github.com/klauspost/compress/zstd"

	"github.com/parlor/parlor/internal/table"
)

const (
	plain      = 1
	compressed = 2
	old        = '['
	headSize   = 1 + crc32.Size

	// A single move is shorter than long, and would hardly shrink.
	long = 1 << 10
	// window covers a deal's repeats, and bounds the memory that compression takes.
	window = 128 << 10
)

var (
	castagnoli = crc32.MakeTable(crc32.Castagnoli)
	// These fail only for a bad option.
	encoder, _ = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(window),
		zstd.WithEncoderCRC(false), zstd.WithEncoderConcurrency(2), zstd.WithLowerEncoderMem(true))
	decoder, _ = zstd.NewReader(nil, zstd.WithDecoderConcurrency(2))
)

// The encoder makes a channel at its first use, which must not belong to one test's fake clock.
func init() { encoder.EncodeAll([]byte{0}, nil) }

// The kinds of row, as checksums and errors name them. The databases keep entries in a table named "pages".
const (
	entryRow  = "page"
	dealRow   = "deal"
	circleRow = "circle"
	resultRow = "result"
)

// place is where a row belongs.
type place struct {
	id, kind      string
	match, number int
}

func (p place) checksum(form byte, payload []byte) uint32 {
	head := append(append(make([]byte, 0, 64), p.id...), p.kind...)
	head = binary.AppendVarint(binary.AppendVarint(append(head, form), int64(p.match)), int64(p.number))
	return crc32.Update(crc32.Checksum(head, castagnoli), castagnoli, payload)
}

func (p place) pack(data []byte) []byte {
	stored := make([]byte, headSize, headSize+min(len(data), long))
	if len(data) < long {
		stored[0] = plain
		stored = append(stored, data...)
	} else {
		stored[0] = compressed
		stored = encoder.EncodeAll(data, stored)
	}
	binary.BigEndian.PutUint32(stored[1:], p.checksum(stored[0], stored[headSize:]))
	return stored
}

func (p place) open(stored []byte) ([]byte, error) {
	if len(stored) < headSize || binary.BigEndian.Uint32(stored[1:]) != p.checksum(stored[0], stored[headSize:]) {
		return nil, p.damaged("its checksum does not match")
	}
	if stored[0] == plain {
		return stored[headSize:], nil
	}
	data, err := decoder.DecodeAll(stored[headSize:], nil)
	if err != nil {
		return nil, p.damaged(err.Error())
	}
	return data, nil
}

func (p place) damaged(cause string) error {
	if p.kind == circleRow || p.kind == resultRow {
		return fmt.Errorf("a %s is %w: %s", p.kind, table.ErrDamaged, cause)
	}
	return fmt.Errorf("%s %d of match %d is %w: %s", p.kind, p.number, p.match, table.ErrDamaged, cause)
}

// Entry is the bytes to store for an entry of a table.
func Entry(id string, entry table.Entry) []byte {
	if entry.Old {
		return entry.Data
	}
	return place{id, entryRow, entry.Match, entry.Seq}.pack(entry.Data)
}

// Deal is the bytes to store for a deal of a table.
func Deal(id string, deal table.Deal) []byte {
	return place{id, dealRow, deal.Match, deal.Number}.pack(deal.Data)
}

// OpenEntry turns an entry's Data from what was stored into what was given.
func OpenEntry(id string, entry *table.Entry) (err error) {
	at := place{id, entryRow, entry.Match, entry.Seq}
	if entry.Old = len(entry.Data) > 0 && entry.Data[0] == old; !entry.Old {
		entry.Data, err = at.open(entry.Data)
	}
	return err
}

// CheckOld is all that can be known of an older release's entry without playing it.
func CheckOld(entry table.Entry) error {
	if entry.Old && !json.Valid(entry.Data) {
		return place{kind: entryRow, match: entry.Match, number: entry.Seq}.damaged("it is not JSON")
	}
	return nil
}

// OpenDeal turns a deal's Data from what was stored into what was given.
func OpenDeal(id string, deal *table.Deal) (err error) {
	deal.Data, err = place{id, dealRow, deal.Match, deal.Number}.open(deal.Data)
	return err
}

// Circle is the bytes to store for a circle.
func Circle(id string, data []byte) []byte { return place{id: id, kind: circleRow}.pack(data) }

// OpenCircle undoes Circle.
func OpenCircle(id string, stored []byte) ([]byte, error) {
	return place{id: id, kind: circleRow}.open(stored)
}

func placeOf(result table.Result) place {
	return place{id: result.Circle + result.ID + result.Game, kind: resultRow}
}

// Result is the bytes to store for a match in a ledger.
func Result(result table.Result) []byte { return placeOf(result).pack(result.Data) }

// OpenResult turns a result's Data from what was stored into what was given.
func OpenResult(result *table.Result) (err error) {
	result.Data, err = placeOf(*result).open(result.Data)
	return err
}
