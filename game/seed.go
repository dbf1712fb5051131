package game

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
)

// Seed is all the chance of one deal. It is written as 64 hex digits.
type Seed [32]byte

// SeedOf stretches a number into a seed, for simulations and tests.
func SeedOf(n uint64) Seed { return Seed{}.Derive("seed", n) }

// Hash is the SHA-256 of the seed's 32 bytes, which is published before the deal is played.
func (s Seed) Hash() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

// Derive makes a seed for another purpose, from which this one cannot be worked out.
func (s Seed) Derive(purpose string, n uint64) Seed {
	input := append(make([]byte, 0, 64), s[:]...)
	return sha256.Sum256(binary.BigEndian.AppendUint64(append(input, purpose...), n))
}

// Rand is a general random source, for bots and pauses. Rules use [Dice].
func (s Seed) Rand() *rand.Rand { return rand.New(rand.NewChaCha8(s)) }

// String is the seed's 64 hex digits.
func (s Seed) String() string { return hex.EncodeToString(s[:]) }

// MarshalText writes the seed's 64 hex digits.
func (s Seed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText reads 64 hex digits.
func (s *Seed) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(s)) {
		return fmt.Errorf("a seed is 64 hex digits, not %d characters", len(text))
	}
	if _, err := hex.Decode(s[:], text); err != nil {
		return fmt.Errorf("a seed is 64 hex digits: %w", err)
	}
	return nil
}
