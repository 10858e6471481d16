package treefile

import (
	"encoding/json"
	"fmt"
	"strings"
)

// A jsonValue is a part of a document of unknown shape, with its place in the file.
type jsonValue struct {
	key     string // in the object that holds it
	line    int
	isText  bool // it is a string or a number
	text    string
	members []*jsonValue // of an object or a list
}

// value reads the next value, and all that is in it.
func (d *jsonDecoder) value() *jsonValue {
	token := d.token()
	v := &jsonValue{line: d.here()}
	switch token.(type) {
	case string, json.Number:
		v.isText, v.text = true, fmt.Sprint(token)
	case json.Delim:
		for d.More() {
			var key string
			if token == json.Delim('{') {
				key = fmt.Sprint(d.token())
			}
			member := d.value()
			member.key, v.members = key, append(v.members, member)
		}
		d.token()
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
func (v *jsonValue) absent() bool { return v == nil || !v.isText && len(v.members) == 0 }

func (v *jsonValue) blank() bool { return v.absent() || v.isText && v.text == "" }
