package treefile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"sshgames/kb"
)

const (
	fieldIndent = " "
	entryIndent = fieldIndent + fieldIndent
)

// WriteJSON writes everything but players' addresses.
func WriteJSON(w io.Writer, s kb.Snapshot) error {
	out := &jsonWriter{out: bufio.NewWriter(w)}
	out.encoder = json.NewEncoder(&out.encoded)
	doc := &document{format: jsonFormat, version: versionFor(s), Snapshot: s}
	before := "{"
	for _, f := range fields {
		if f.version > doc.version {
			continue
		}
		out.text(fmt.Sprintf("%s\n%s%q: ", before, fieldIndent, f.name))
		if err := f.write(out, doc); err != nil {
			return fmt.Errorf("writing %q: %w", f.name, err)
		}
		before = ","
	}
	out.text("\n}\n")
	return out.out.Flush()
}

// A jsonWriter lays a document out as [json.MarshalIndent] would, an entry at a time.
type jsonWriter struct {
	out     *bufio.Writer
	encoder *json.Encoder
	encoded bytes.Buffer
}

// text leaves an error with the buffer, which returns it from the next write.
func (w *jsonWriter) text(s string) { _, _ = w.out.WriteString(s) }

func (w *jsonWriter) value(v any, indent string) error {
	w.encoded.Reset()
	w.encoder.SetIndent(indent, fieldIndent)
	if err := w.encoder.Encode(v); err != nil {
		return err
	}
	_, err := w.out.Write(bytes.TrimSpace(w.encoded.Bytes()))
	return err
}

func writeList[T, Out any](w *jsonWriter, entries []T, give func(T) Out) error {
	if len(entries) == 0 {
		w.text("[]")
		return nil
	}
	before := "[\n" + entryIndent
	var out Out
	for _, entry := range entries {
		w.text(before)
		out = give(entry)
		if err := w.value(&out, entryIndent); err != nil {
			return err
		}
		before = ",\n" + entryIndent
	}
	w.text("\n" + fieldIndent + "]")
	return nil
}
