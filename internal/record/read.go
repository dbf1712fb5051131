package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"

	"github.com/parlor/parlor/game"
)

// Read takes a record as Parlor wrote it, or as an editor saved it again. It checks the form and
// leaves the content to Verify. It stops reading as soon as the record passes a bound.
func Read(from io.Reader) (Record, error) {
	in := newText(from)
	r := &reader{in: in, json: json.NewDecoder(in)}
	err := r.object("a record", r.field)
	if err == nil {
		err = r.end()
	}
	switch got := r.record; {
	case got.Format == Format && got.Version > Version:
		// This comes before any other fault, since a newer record's fields may have changed.
		return Record{}, game.Refuse(NewerRecord, `"version" is %d, and this Parlor opens up to %d; update it`, got.Version, Version)
	case err != nil:
		return Record{}, err
	case got.Format != Format || got.Version < 1:
		return Record{}, game.Refuse(BadRecord, `this is no Parlor record: it lacks "format": %q and a "version"`, Format)
	}
	return r.record, nil
}

// reader decodes a record one step at a time.
type reader struct {
	in                        *text
	json                      *json.Decoder
	record                    Record
	steps, events, statements int
}

func (r *reader) field(name string) error {
	got := &r.record
	if name != "deals" {
		return r.known(name, map[string]any{
			"format": &got.Format, "version": &got.Version, "game": &got.Game, "rules": &got.Rules,
			"options": &got.Options, "players": &got.Players, "ending": &got.Ending, "scores": &got.Scores,
		})
	}
	return r.items(name, '[', func() error {
		if len(got.Deals) == MaxDeals {
			return tooMany("a record", MaxDeals, "deals")
		}
		got.Deals = append(got.Deals, Deal{})
		return r.deal(&got.Deals[len(got.Deals)-1])
	})
}

func (r *reader) deal(deal *Deal) error {
	events := 0
	return r.object("deals", func(name string) error {
		if name == "talk" {
			return r.items(name, '[', func() error {
				if r.statements++; r.statements > MaxStatements {
					return tooMany("a record", MaxStatements, "statements")
				}
				deal.Talk = append(deal.Talk, Statement{})
				return r.value(name, &deal.Talk[len(deal.Talk)-1])
			})
		}
		if name != "steps" {
			return r.known(name, map[string]any{"number": &deal.Number, "hash": &deal.Hash, "seed": &deal.Seed})
		}
		return r.items(name, '[', func() error {
			deal.Steps = append(deal.Steps, Step{})
			step := &deal.Steps[len(deal.Steps)-1]
			err := r.value(name, step)
			r.steps, r.events, events = r.steps+1, r.events+len(step.Events), events+len(step.Events)
			switch {
			case len(deal.Steps) > MaxDealSteps:
				return tooMany("a deal", MaxDealSteps, "steps")
			case events > MaxDealEvents:
				return tooMany("a deal", MaxDealEvents, "events")
			case r.steps > MaxSteps:
				return tooMany("a record", MaxSteps, "steps")
			case r.events > MaxEvents:
				return tooMany("a record", MaxEvents, "events")
			}
			return err
		})
	})
}

// known reads a field's value into its place, or skips it if it has none.
func (r *reader) known(name string, places map[string]any) error {
	return r.value(name, cmp.Or[any](places[name], new(json.RawMessage)))
}

func (r *reader) object(name string, field func(name string) error) error {
	fields := 0
	return r.items(name, '{', func() error {
		key, err := r.token()
		if fields++; err != nil {
			return err
		} else if fields > maxFields {
			return tooMany("a record's object", maxFields, "fields")
		}
		text, _ := key.(string)
		return field(strings.ToLower(text))
	})
}

// items reads an array or an object, and takes null for an empty one.
func (r *reader) items(name string, opening json.Delim, item func() error) error {
	first, err := r.token()
	if err != nil || first == nil {
		return err
	}
	if first != opening {
		return game.Refuse(BadRecord, "at line %d, column %d, %q must be a JSON %s, not %.40v",
			r.in.line, r.in.column, name, map[json.Delim]string{'[': "array", '{': "object"}[opening], first)
	}
	for err == nil && r.json.More() {
		err = item()
	}
	if err == nil {
		_, err = r.token()
	}
	return err
}

func (r *reader) token() (json.Token, error) {
	token, err := r.json.Token()
	if err != nil {
		return nil, r.fault("", err, r.json.InputOffset()+1)
	}
	return token, r.in.done(r.json.InputOffset())
}

func (r *reader) value(name string, into any) error {
	err := r.json.Decode(into)
	if err == nil {
		return r.in.done(r.json.InputOffset())
	}
	// A decoder that has read tokens miscounts its faults' offsets, so a new one reads this value again.
	rest, offset := bytes.TrimLeft(r.in.part, between), r.json.InputOffset()+1
	start, again := r.in.start+int64(len(r.in.part)-len(rest)), json.NewDecoder(bytes.NewReader(rest)).Decode(into)
	if syntax, ok := errors.AsType[*json.SyntaxError](again); ok {
		offset = start + syntax.Offset
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](again); ok {
		offset = start + wrong.Offset
	}
	return r.fault(name, err, offset)
}

func (r *reader) end() error {
	if _, err := r.json.Token(); errors.Is(err, io.EOF) {
		return nil
	} else if err != nil {
		return r.fault("", err, r.json.InputOffset()+1)
	}
	at := r.in.placeOf(r.json.InputOffset())
	return game.Refuse(BadRecord, "the record is not JSON at line %d, column %d: more follows its end", at.line, at.column)
}

// fault words a decoder's error in the field of this name.
func (r *reader) fault(name string, err error, offset int64) error {
	at := r.in.placeOf(offset)
	if _, ok := errors.AsType[*game.Refusal](err); ok {
		return err
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		if at = r.in.after(r.in.part); r.in.start == 0 && len(r.in.part) == 0 {
			return game.Refuse(BadRecord, "the record is empty")
		}
		return game.Refuse(BadRecord, "the record is cut short: it ends at line %d, column %d", at.line, at.column)
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return game.Refuse(BadRecord, "the record is not JSON at line %d, column %d: %v", at.line, at.column, err)
	}
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return game.Refuse(BadRecord, "the record is damaged: %v", err)
	}
	name = strings.TrimSuffix(name+"."+wrong.Field, ".")
	if number, ok := strings.CutPrefix(wrong.Value, "number "); ok && wrong.Type.Kind() == reflect.Int {
		return game.Refuse(BadRecord, "at line %d, column %d, %q must be a whole number in plain digits, such as 1, not %.40s",
			at.line, at.column, name, number)
	}
	return game.Refuse(BadRecord, "at line %d, column %d, %q cannot be a JSON %.40s", at.line, at.column, name, wrong.Value)
}
