package sqlite

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// The sizes in SQLite's write-ahead log and its index: https://sqlite.org/walformat.html.
const (
	logHeaderSize   = 32
	frameHeaderSize = 24
	indexHeaderSize = 48
)

var errLostMoves = errors.New("its write-ahead log is damaged, and moves that were acknowledged would be lost")

// logSum is the log's running checksum.
type logSum [2]uint32

func (s logSum) add(order binary.ByteOrder, data []byte) logSum {
	for ; len(data) >= 8; data = data[8:] {
		s[0] += order.Uint32(data) + s[1]
		s[1] += order.Uint32(data[4:]) + s[0]
	}
	return s
}

func storedSum(data []byte) logSum {
	return logSum{binary.BigEndian.Uint32(data), binary.BigEndian.Uint32(data[4:])}
}

// checkLog finds the damage that SQLite would take for the end of a crashed write, and drop with all
// that follows it. A crash can tear only the last commit, since each is synced before the next begins.
func checkLog(database string) error {
	file, err := os.Open(database + "-wal")
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	in, header := bufio.NewReader(file), make([]byte, logHeaderSize)
	if _, err := io.ReadFull(in, header); isEnd(err) {
		return nil
	} else if err != nil {
		return err
	}
	// The magic number's last bit gives the checksums' byte order.
	order, salt := []binary.ByteOrder{binary.LittleEndian, binary.BigEndian}[header[3]&1], header[16:24]
	sum, pageSize := storedSum(header[24:]), binary.BigEndian.Uint32(header[8:])
	if (logSum{}).add(order, header[:24]) != sum || pageSize < smallestPage || pageSize > 1<<16 {
		if _, err := in.Peek(1); isEnd(err) {
			// The header is synced before any frame is written, so a crash can tear it only alone.
			return nil
		}
		return fmt.Errorf("%w (its header fails its checksum)", errLostMoves)
	}
	// sound counts the frames before the first bad one, and whole says that all are good since the last commit.
	frame, frames, sound, whole := make([]byte, frameHeaderSize+pageSize), 0, 0, true
	for ; ; frames++ {
		if _, err := io.ReadFull(in, frame); isEnd(err) {
			break
		} else if err != nil {
			return err
		}
		good := bytes.Equal(frame[8:16], salt) && sum.add(order, frame[:8]).add(order, frame[frameHeaderSize:]) == storedSum(frame[16:])
		if sum, whole = storedSum(frame[16:]), whole && good; good && sound == frames {
			sound++
		}
		if isCommit := binary.BigEndian.Uint32(frame[4:]) != 0; isCommit && whole && sound <= frames {
			return fmt.Errorf("%w (frame %d is bad, and whole commits follow it)", errLostMoves, sound+1)
		} else if isCommit {
			whole = true
		}
	}
	if committed := committedFrames(database, salt); committed > sound {
		return fmt.Errorf("%w (%d frames were committed, and %d can be read)", errLostMoves, committed, sound)
	}
	return nil
}

func isEnd(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) }

// committedFrames is what the log's index last knew, or 0. The index outlives a killed process, but a
// power cut can leave it behind the log.
func committedFrames(database string, salt []byte) int {
	index, _ := os.ReadFile(database + "-shm")
	// It holds its header twice.
	if len(index) < 2*indexHeaderSize || !bytes.Equal(index[:indexHeaderSize], index[indexHeaderSize:2*indexHeaderSize]) || !bytes.Equal(index[32:40], salt) {
		return 0
	}
	return int(binary.NativeEndian.Uint32(index[16:]))
}

// AcceptLoss lets a data folder with a damaged log open with what comes before the damage. It first
// copies the files to a new folder inside it, and returns that, or "" if the log is sound.
func AcceptLoss(folder string) (kept string, err error) {
	lock, err := lockFolder(folder)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	path := filepath.Join(folder, FileName)
	if err := checkLog(path); !errors.Is(err, errLostMoves) {
		return "", err
	}
	kept = filepath.Join(folder, time.Now().Format("damaged-20060102-150405"))
	err = os.Mkdir(kept, 0o700)
	for _, name := range []string{FileName, FileName + "-wal"} {
		if err == nil {
			err = copyFile(filepath.Join(folder, name), filepath.Join(kept, name))
		}
	}
	if err != nil {
		return "", fmt.Errorf("cannot keep a copy of the damaged files: %w", err)
	}
	db := connect(path, 1)
	_, err = db.Exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
	return kept, errors.Join(err, db.Close())
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Sync(), target.Close())
}
