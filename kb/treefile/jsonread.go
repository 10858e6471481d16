package treefile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
)

// maxNesting bounds the brackets of an unknown field, which is skipped.
const maxNesting = 10_000

var (
	errCutJSON   = errors.New("the file ends in the middle of the JSON")
	errAfterJSON = errors.New("there is more after the end of the JSON")
	errNewer     = fmt.Errorf("this sshgames reads up to %d", jsonVersion)
)

// A jsonReader decodes a document an entry at a time.
type jsonReader struct {
	*json.Decoder
	jsonTexts
	src *source

	// ahead is what the decoder has read from an offset on, which lies on a line.
	ahead  bytes.Buffer
	offset int64
	line   int

	doc     document
	shape   shape
	read    map[string]bool // the known fields so far
	skipped []string
}

// readJSON reads from the line at which the scanner stands. It takes the file for
// an export, and reads it again if it is none.
func (f *reading) readJSON() error {
	first := f.lines.number
	r := &jsonReader{jsonTexts: newJSONTexts(), src: f.lines.src, line: first, read: map[string]bool{}}
	r.Decoder = json.NewDecoder(io.TeeReader(f.lines.in, &r.ahead))
	r.DisallowUnknownFields()
	err := r.document()
	switch {
	case err == nil:
		f.Format, f.Snapshot, f.Skipped = "JSON", r.doc.Snapshot, append(f.Skipped, r.skipped...)
		f.exact, f.warnings = r.exact && !r.unstorable, r.warnings
		return nil
	case isOurFormat(r.doc.format):
		return r.explain(err)
	}
	return f.readOtherJSON(first, r.explain(err))
}

// here returns the line that the decoder has reached, and forgets what lies before it.
func (r *jsonReader) here() int {
	offset := r.InputOffset()
	r.line += newlines(r.ahead.Next(int(offset - r.offset)))
	r.offset = offset
	return r.line
}

func newlines(b []byte) int { return bytes.Count(b, []byte{'\n'}) }

// progress follows each value, and keeps the memory that a file needs from growing.
func (r *jsonReader) progress() {
	r.here()
	r.src.progress()
}

// explain gives an error its line, and plain words.
func (r *jsonReader) explain(err error) error {
	line, ahead := r.here(), r.ahead.Bytes()
	if _, placed := errors.AsType[*lineError](err); placed {
		return err
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return atLine(line+newlines(bytes.TrimRight(ahead, " \t\n")), errCutJSON)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		needed := wrong.Type.Kind()
		if wrong.Field == "fact" {
			needed = reflect.String
		}
		return atLine(line, fmt.Errorf("found %s, and %s needs a plain %v", wrong.Value, cmp.Or(wrong.Field, "this field"), needed))
	}
	// After a syntax error in a value, the decoder stands at the start of that value,
	// and the offset in its error is not the file's. So the error is found afresh.
	if again, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(ahead, new(struct{}))); ok && again.Error() == err.Error() {
		line += newlines(ahead[:max(again.Offset-1, 0)])
	}
	return atLine(line, err)
}

func (r *jsonReader) document() error {
	if open, err := r.Token(); open != json.Delim('{') {
		return cmp.Or(err, errNotATree)
	}
	for r.More() {
		key, err := r.Token()
		if err != nil {
			return err
		}
		if err := r.field(strings.ToLower(fmt.Sprint(key))); err != nil {
			return err
		}
		if r.doc.version > jsonVersion {
			return fmt.Errorf("the export is of version %d, and %w", r.doc.version, errNewer)
		}
		if isOurFormat(r.doc.format) {
			r.src.forget()
		}
		r.progress()
	}
	if _, err := r.Token(); err != nil {
		return err
	}
	_, err := r.Token()
	if _, unreadable := errors.AsType[*lineError](err); unreadable {
		return err
	}
	if !errors.Is(err, io.EOF) {
		return errAfterJSON
	}
	return r.check()
}

func (r *jsonReader) field(name string) error {
	i := slices.IndexFunc(fields, func(f field) bool { return f.name == name })
	if i < 0 {
		r.skipped = append(r.skipped, fmt.Sprintf("line %d, the unknown field %.60q", r.here(), name))
		return r.skip()
	}
	r.read[name] = true
	return fields[i].read(r)
}

func (r *jsonReader) hasRead(names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return !r.read[name] })
}

// skip passes over a value of any size.
func (r *jsonReader) skip() error {
	for depth := 0; depth <= maxNesting; r.progress() {
		switch token, err := r.Token(); {
		case err != nil:
			return err
		case token == json.Delim('['), token == json.Delim('{'):
			depth++
		case token == json.Delim(']'), token == json.Delim('}'):
			depth--
		}
		if depth == 0 {
			return nil
		}
	}
	return fmt.Errorf("brackets are nested deeper than the limit of %d", maxNesting)
}

func readList[T, Raw any](r *jsonReader, into *[]T, take func(*jsonReader, Raw) (T, error)) error {
	switch open, err := r.Token(); {
	case err != nil || open == nil:
		return err
	case open != json.Delim('['):
		return errors.New("a list was expected")
	}
	// One slice that grew by appending would leave a trail of ever larger copies.
	const batchSize = 4096
	batches, batch := [][]T{*into}, []T(nil)
	for r.More() {
		var raw Raw
		if err := r.Decode(&raw); err != nil {
			return err
		}
		entry, err := take(r, raw)
		if err != nil {
			return err
		}
		if len(batch) == batchSize {
			batches, batch = append(batches, batch), make([]T, 0, batchSize)
		}
		batch = append(batch, entry)
		r.progress()
	}
	*into = slices.Concat(append(batches, batch)...)
	_, err := r.Token()
	return err
}
