package treefile

import (
	"fmt"
	"slices"

	"sshgames/internal/text"
)

// maxAlike is how many warnings of one kind are given in full.
const maxAlike = 20

// warnings collects what was mended, decided or left out.
type warnings struct {
	given []string
	kinds []*warningKind
}

type warningKind struct {
	summary       string
	count         int
	from, through int // the lines of those that were only counted
}

// add gives a warning. The summary is the same for all of its kind, and follows "where".
func (w *warnings) add(line int, summary, format string, args ...any) {
	i := slices.IndexFunc(w.kinds, func(k *warningKind) bool { return k.summary == summary })
	if i < 0 {
		i, w.kinds = len(w.kinds), append(w.kinds, &warningKind{summary: summary})
	}
	kind := w.kinds[i]
	kind.count++
	switch {
	case kind.count <= maxAlike:
		w.given = append(w.given, fmt.Sprintf("line %d: %s", line, fmt.Sprintf(format, args...)))
	case kind.from == 0:
		kind.from, kind.through = line, line
	default:
		kind.from, kind.through = min(kind.from, line), max(kind.through, line)
	}
}

func (w *warnings) list() []string {
	all := slices.Clone(w.given)
	for _, k := range w.kinds {
		if k.count > maxAlike {
			all = append(all, fmt.Sprintf("lines %d to %d: %s where %s", k.from, k.through, text.Count(k.count-maxAlike, "more place"), k.summary))
		}
	}
	return all
}
