package sqlite

import (
	"context"
	"errors"
	"fmt"
)

// OpenBeside opens a data folder for a command, whether or not a server has it. While one does, served is true, and
// the store is only for reading and for its Circles: the server alone may write or delete a table's entries.
func OpenBeside(ctx context.Context, folder string) (s *Store, served bool, err error) {
	path, err := Find(folder)
	if err != nil {
		return nil, false, err
	}
	if s, err = Open(ctx, folder); !errors.Is(err, ErrInUse) {
		return s, false, err
	}
	s = &Store{readers: connect(path, 1, "mode=ro")}
	if err = identify(ctx, s.readers, migrations); err == nil {
		err = readAsPresent(ctx, s.readers)
	}
	if err == nil {
		s.writer, err = newWriter(ctx, connect(path, 1, writing...))
	}
	if err != nil {
		return nil, true, errors.Join(fmt.Errorf("cannot open %s: %w", path, explain(err)), s.readers.Close())
	}
	return s, true, nil
}
