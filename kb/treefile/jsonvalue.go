package treefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
)

// A jsonValue is a part of a document of unknown shape, with its place in the file.
type jsonValue struct {
	kind    jsonKind
	key     string // in the object that holds it
	line    int
	text    string       // of a string or a number
	members []*jsonValue // of an object or a list
}

type jsonKind int

const (
	jsonNull jsonKind = iota
	jsonBool
	jsonText
	jsonObject
	jsonList
)

// parseJSON reads a document that begins on the given line. Unlike
// [json.Unmarshal], it has no limit on depth.
func parseJSON(data []byte, line int) (*jsonValue, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	document := &jsonValue{kind: jsonList}
	open := []*jsonValue{document}
	var key *string
	for offset := int64(0); len(open) > 1 || len(document.members) == 0; {
		token, err := decoder.Token()
		line += newlines(data[offset:decoder.InputOffset()])
		offset = decoder.InputOffset()
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			err = errCutJSON
		}
		if err != nil {
			return nil, atLine(line, err)
		}
		parent := open[len(open)-1]
		if token == json.Delim('}') || token == json.Delim(']') {
			open = open[:len(open)-1]
			continue
		}
		v := valueOf(token, line)
		if parent.kind == jsonObject {
			if key == nil {
				key = &v.text
				continue
			}
			v.key, key = *key, nil
		}
		parent.members = append(parent.members, v)
		if v.kind == jsonObject || v.kind == jsonList {
			open = append(open, v)
		}
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, atLine(line, errAfterJSON)
	}
	return document.members[0], nil
}

func valueOf(token json.Token, line int) *jsonValue {
	v := &jsonValue{line: line}
	switch t := token.(type) {
	case bool:
		v.kind = jsonBool
	case string:
		v.kind, v.text = jsonText, t
	case json.Number:
		v.kind, v.text = jsonText, t.String()
	case json.Delim:
		v.kind = jsonList
		if t == '{' {
			v.kind = jsonObject
		}
	}
	return v
}

// member returns the first member with this key in any letter case, or nil.
func (v *jsonValue) member(key string) *jsonValue {
	for _, m := range v.members {
		if strings.EqualFold(strings.Trim(m.key, "_"), key) {
			return m
		}
	}
	return nil
}

// absent reports whether v is missing, or is what programs write for nothing.
func (v *jsonValue) absent() bool { return v == nil || v.kind != jsonText && len(v.members) == 0 }

func (v *jsonValue) blank() bool { return v.absent() || v.kind == jsonText && v.text == "" }
