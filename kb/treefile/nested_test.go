package treefile

import (
	"errors"
	"strings"
	"testing"
)

func TestNestedJSONInAllItsShapes(t *testing.T) {
	const plain = `{"question":"Does it hop?","yes":"toad","no":"carp"}`
	for content, yes := range map[string]Side{
		plain:                           "",
		"\ufeffMy tree\n" + plain:       Right,
		"```json\n" + plain + "\n```\n": "",
		"[" + plain + "]":               "",
		`{"version": 7, "games": "many", "tree": {"root": ` + plain + `}}`:                                                            "",
		`{"format": "zoo", "data": [` + plain + `], "y": 2026}`:                                                                       "",
		`{"no": {"animal": "carp"}, "yes": {"animal": "a toad"}, "text": "does it hop"}`:                                              "",
		`{"Data": "Does it hop?", "YesNode": {"Data": "toad", "YesNode": null}, "NoNode": {"Data": "Is it a carp?"}}`:                 "",
		`{"question": "Does it hop?", "animal": null, "yes": {"question": "", "animal": "toad", "yes": {}}, "no": {"value": "carp"}}`: "",
		`{"Fork": {"text": "Does it hop?", "yes": {"Leaf": "toad"}, "no": {"Leaf": {"name": "carp"}}}}`:                               "",
		`{"value": "Does it hop?", "left": {"value": "toad", "left": null, "right": null}, "right": "carp"}`:                          Left,
		`{"value": "Does it hop?", "left": "carp", "right": "toad"}`:                                                                  Right,
	} {
		if got, _ := outline(t, Options{Yes: yes}, content); got != "Does it hop?|toad|carp" {
			t.Errorf("%s gave %s", content, got)
		}
	}
	if got, _ := outline(t, Options{}, `{"root": {"data": "owl", "left": null, "right": null}}`); got != "owl" {
		t.Errorf("a lone leaf gave %s", got)
	}
}

func TestLeftAndRightAreNeverGuessed(t *testing.T) {
	if _, err := plainly.Read(strings.NewReader(`{"text": "Big?", "left": "ox", "right": "ant"}`)); !errors.Is(err, errWhichSide) {
		t.Error(err)
	}
}

func TestNestedJSONMayBeAsDeepAsItsLimit(t *testing.T) {
	nest := func(depth int) string {
		return strings.Repeat(`{"text": "Big?", "yes": "ox", "no":`+"\n", depth) + `"ant"` + strings.Repeat("}", depth)
	}
	if got := len(read(t, nest(maxNesting)).Tree); got != 2*maxNesting+1 {
		t.Errorf("%d nodes", got)
	}
	const want = "line 10001: brackets are nested deeper than the limit of 10000"
	if _, err := plainly.Read(strings.NewReader(nest(maxNesting + 1))); err == nil || err.Error() != want {
		t.Error(err)
	}
}

func TestNestedJSONNeedsASoundStructure(t *testing.T) {
	const head, tree = "{\"text\": \"Big?\", \"yes\": \"ox\", \"no\":\n", `{"text": "Red?", "yes": "fox", "no": "ant"}`
	for content, want := range map[string]string{
		head + `{"text": "Red?", "yes": "fox"}}`: `line 2: "Red?" lacks its no branch`,
		head + `{"text": "Re`:                    "line 2: the file ends in the middle",
		head + `["ant", "bee"]}`:                 "line 2: a node has neither",
		head + `"ant", "yes": "cow"}`:            "line 1: a node has one branch twice",
		head + `"ant"} {}`:                       "line 2: there is more after",
		"[" + tree + ",\n" + tree + "]":          "line 2: there is a second tree",
	} {
		if _, err := plainly.Read(strings.NewReader(content)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", content, err, want)
		}
	}
}
