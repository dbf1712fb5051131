// Package seal is the form in which both databases keep a page or a deal: a byte that names the
// form, a checksum, and the JSON, compressed if it is long.
//
// The checksum is CRC-32C. It also covers the row's place, so a row that is found under the wrong
// table or number fails it too. A page that begins with "[" is an older release's plain JSON.
package seal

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

func (p place) seal(data []byte) []byte {
	sealed := make([]byte, headSize, headSize+min(len(data), long))
	if len(data) < long {
		sealed[0] = plain
		sealed = append(sealed, data...)
	} else {
		sealed[0] = compressed
		sealed = encoder.EncodeAll(data, sealed)
	}
	binary.BigEndian.PutUint32(sealed[1:], p.checksum(sealed[0], sealed[headSize:]))
	return sealed
}

func (p place) open(sealed []byte) ([]byte, error) {
	if len(sealed) < headSize || binary.BigEndian.Uint32(sealed[1:]) != p.checksum(sealed[0], sealed[headSize:]) {
		return nil, p.damaged("its checksum does not match")
	}
	if sealed[0] == plain {
		return sealed[headSize:], nil
	}
	data, err := decoder.DecodeAll(sealed[headSize:], nil)
	if err != nil {
		return nil, p.damaged(err.Error())
	}
	return data, nil
}

func (p place) damaged(cause string) error {
	return fmt.Errorf("%s %d of match %d is %w: %s", p.kind, p.number, p.match, table.ErrDamaged, cause)
}

// Page is the bytes to store for a page of a table.
func Page(id string, page table.Page) []byte {
	if page.Old {
		return page.Data
	}
	return place{id, "page", page.Match, page.Seq}.seal(page.Data)
}

// Deal is the bytes to store for a deal of a table.
func Deal(id string, deal table.Deal) []byte {
	return place{id, "deal", deal.Match, deal.Number}.seal(deal.Data)
}

// OpenPage turns a page's Data from what was stored into what was given.
func OpenPage(id string, page *table.Page) (err error) {
	at := place{id, "page", page.Match, page.Seq}
	if page.Old = len(page.Data) > 0 && page.Data[0] == old; !page.Old {
		page.Data, err = at.open(page.Data)
	}
	return err
}

// CheckOld is all that can be known of an older release's page without playing it.
func CheckOld(page table.Page) error {
	if page.Old && !json.Valid(page.Data) {
		return place{kind: "page", match: page.Match, number: page.Seq}.damaged("it is not JSON")
	}
	return nil
}

// OpenDeal turns a deal's Data from what was stored into what was given.
func OpenDeal(id string, deal *table.Deal) (err error) {
	deal.Data, err = place{id, "deal", deal.Match, deal.Number}.open(deal.Data)
	return err
}
