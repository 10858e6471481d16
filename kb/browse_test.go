package kb_test

import (
	"reflect"
	"testing"

	"sshgames/kb"
)

func TestLookAndSearch(t *testing.T) {
	b := open(t, tempPath(t))
	must(t, b.teach("catfish", "Is it a fish?"))
	must(t, b.teach("cat", "Does it catch mice?"))
	routes := func(entries []kb.Entry) (all []kb.Route) {
		for _, e := range entries {
			all = append(all, e.Route)
		}
		return all
	}
	for _, c := range []struct {
		route        kb.Route
		limit, above int
		want         []kb.Route
	}{
		{"", 9, 0, []kb.Route{"", "y", "n", "ny", "nn"}},
		{"", 4, 0, []kb.Route{"", "y", "n"}},
		{"nyyyy", 9, 2, []kb.Route{"ny"}},
	} {
		if above, entries := b.Look(c.route, c.limit); len(above) != c.above || !reflect.DeepEqual(routes(entries), c.want) {
			t.Errorf("Look(%q, %d) = %v, %v", c.route, c.limit, above, entries)
		}
	}
	if got := routes(b.Search("CAT", 9)); !reflect.DeepEqual(got, []kb.Route{"ny", "y", "n"}) {
		t.Errorf("Search gave %v", got)
	}
}
