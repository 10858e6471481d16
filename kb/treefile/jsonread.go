package treefile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"sshgames/internal/text"
)

// maxNesting is the limit that encoding/json sets on brackets within brackets.
const maxNesting = 10_000

// readJSON reads an export or nested JSON, which begins on the given line.
func (f *reading) readJSON(first int) error {
	data, err := f.whole(maxExport)
	if err != nil {
		return err
	}
	data = bytes.SplitN(data, []byte{'\n'}, first)[first-1]
	data = data[max(bytes.IndexAny(data, "{["), 0):]
	// The start of a Markdown code block passes as a title, and this is its end.
	data = bytes.TrimSuffix(bytes.TrimSpace(data), []byte("```"))
	// Any other error is one of type, in a file that is no export or where readExport meets it again.
	var head exportHead
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, &head)); ok {
		return atLine(first+newlines(bytes.TrimSpace(data[:syntax.Offset])), explainSyntax(syntax))
	}
	in := &jsonDecoder{Decoder: json.NewDecoder(bytes.NewReader(data)), data: data, line: first}
	switch {
	case isOurFormat(head.Format):
		return f.readExport(in, head)
	case len(data) > maxWhole:
		return atLine(first, tooLarge(maxWhole))
	}
	in.UseNumber()
	return f.readNested(in.value())
}

func explainSyntax(err error) error {
	switch said := err.Error(); {
	case strings.HasPrefix(said, "unexpected end"):
		return errors.New("the file ends in the middle of the JSON")
	case strings.HasSuffix(said, "after top-level value"):
		return errors.New("there is more after the end of the JSON")
	case strings.HasSuffix(said, "exceeded max depth"):
		return fmt.Errorf("brackets are nested deeper than the limit of %d", maxNesting)
	}
	return err
}

// A jsonDecoder knows its line. Its data is valid JSON, so Token cannot fail.
type jsonDecoder struct {
	*json.Decoder
	data   []byte
	offset int64 // up to which line is counted
	line   int
}

// here returns the line that the decoder has reached.
func (d *jsonDecoder) here() int {
	d.line += newlines(d.data[d.offset:d.InputOffset()])
	d.offset = d.InputOffset()
	return d.line
}

func (d *jsonDecoder) token() json.Token {
	token, _ := d.Token()
	return token
}

func newlines(b []byte) int { return bytes.Count(b, []byte{'\n'}) }

// An exportHead tells an export from other JSON. One that a person wrote need only have the format.
type exportHead struct {
	Format              string
	Version, Games, Won *int
	Subject             text.Subject
}

// A jsonReader decodes an export an entry at a time, so that a mistake has a line.
type jsonReader struct {
	*jsonDecoder
	jsonTexts
	doc   document
	shape shape
}

func (f *reading) readExport(in *jsonDecoder, head exportHead) error {
	if head.Version != nil && *head.Version > jsonVersion {
		return atLine(in.line, fmt.Errorf("the export is of version %d, and this sshgames reads up to %d", *head.Version, jsonVersion))
	}
	r := &jsonReader{jsonDecoder: in, jsonTexts: newJSONTexts(f.tidier)}
	if head.Subject.Proper {
		r.nameKind.asTyped = head.Subject.Name
	}
	r.exact = head.Version != nil && head.Games != nil && head.Won != nil
	r.DisallowUnknownFields()
	for r.token(); r.More(); {
		name := strings.ToLower(fmt.Sprint(r.token()))
		var err error
		if i := slices.IndexFunc(fields, func(f field) bool { return f.name == name }); i >= 0 {
			err = fields[i].read(r)
		} else {
			f.Skipped = append(f.Skipped, fmt.Sprintf("line %d, the unknown field %.60q", r.here(), name))
			err = r.Decode(new(json.RawMessage))
		}
		if err != nil {
			return atLine(r.here(), explainType(err, name))
		}
	}
	r.token()
	f.Format, f.Snapshot, f.exact = "JSON", r.doc.Snapshot, r.exact && !r.unstorable
	return r.check()
}

// explainType words a value of the wrong type, met in a field of the document.
func explainType(err error, field string) error {
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	needed := map[reflect.Kind]string{
		reflect.String: "text in quotes", reflect.Bool: "true or false", reflect.Float64: "a number",
		reflect.Slice: "a list", reflect.Struct: "an object",
	}[wrong.Type.Kind()]
	if wrong.Field == "fact" {
		needed = "text in quotes"
	}
	field = cmp.Or(wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:], field)
	return fmt.Errorf("found %s, and %q needs %s", wrong.Value, field, cmp.Or(needed, "a whole number"))
}

func readList[T, Raw any](r *jsonReader, into *[]T, take func(*jsonReader, Raw) (T, error)) error {
	switch open := r.token(); {
	case open == nil:
		return nil
	case open != json.Delim('['):
		return errors.New("a list was expected")
	}
	for r.More() {
		var raw Raw
		if err := r.Decode(&raw); err != nil {
			return err
		}
		entry, err := take(r, raw)
		if err != nil {
			return err
		}
		*into = append(*into, entry)
	}
	r.token()
	return nil
}
