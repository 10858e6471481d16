package treefile

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	"sshgames/kb"
)

const (
	fieldIndent = " "
	entryIndent = fieldIndent + fieldIndent
)

// WriteJSON writes everything but players' addresses. It lays the file out as
// [json.MarshalIndent] would, but an entry at a time, so as to hold no copy of it.
func WriteJSON(w io.Writer, s kb.Snapshot) error {
	out := bufio.NewWriter(w)
	doc := &document{format: jsonFormat, version: versionFor(s), Snapshot: s}
	before := "{"
	for _, f := range fields {
		if f.version > doc.version {
			continue
		}
		fmt.Fprintf(out, "%s\n%s%q: ", before, fieldIndent, f.name)
		if err := f.write(out, doc); err != nil {
			return fmt.Errorf("writing %q: %w", f.name, err)
		}
		before = ","
	}
	fmt.Fprintf(out, "\n}\n")
	return out.Flush()
}

// writeValue writes v after a text, with all its lines but the first indented.
func writeValue[T any](w io.Writer, before string, v T, indent string) error {
	encoded, err := json.MarshalIndent(v, indent, fieldIndent)
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s", before, encoded)
	}
	return err
}

func writeList[T, Out any](w io.Writer, entries []T, give func(T) Out) error {
	before, end := "[\n"+entryIndent, "[]"
	for _, entry := range entries {
		if err := writeValue(w, before, give(entry), entryIndent); err != nil {
			return err
		}
		before, end = ",\n"+entryIndent, "\n"+fieldIndent+"]"
	}
	_, err := io.WriteString(w, end)
	return err
}
