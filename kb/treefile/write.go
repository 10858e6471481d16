package treefile

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"sshgames/kb"
)

// Writers has each format that a tree can be written in, by its name.
var Writers = map[string]func(io.Writer, kb.Snapshot) error{
	"text": WriteText, "json": WriteJSON, "dot": WriteDot, "key": WriteKey, "html": WriteHTML, "csv": WriteCSV,
}

// WriteText writes the tree in preorder, the yes branch first, a node on each line.
func WriteText(w io.Writer, s kb.Snapshot) error {
	out := bufio.NewWriter(w)
	for _, step := range s.Tree {
		if step.Question != "" {
			fmt.Fprintln(out, "Q:"+protect(step.Question))
		} else {
			fmt.Fprintln(out, "A:"+protect(step.Animal))
		}
	}
	return out.Flush()
}

// In a label, Graphviz gives meaning to backslashes and to HTML entities.
var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, `&`, `&amp;`)

// WriteDot writes the tree for Graphviz.
func WriteDot(w io.Writer, s kb.Snapshot) error {
	type edge struct {
		from int
		yes  bool
	}
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, "digraph animals {\n  ordering=out;")
	var pending []edge
	for i, step := range s.Tree {
		shape := "ellipse"
		if step.Question != "" {
			shape = "box"
		}
		fmt.Fprintf(out, "  n%d [shape=%s, label=\"%s\"];\n", i, shape, dotEscapes.Replace(step.Question+step.Animal))
		if last := len(pending) - 1; last >= 0 {
			fmt.Fprintf(out, "  n%d -> n%d [label=%v];\n", pending[last].from, i, kb.ReplyOf(pending[last].yes))
			pending = pending[:last]
		}
		if step.Question != "" {
			pending = append(pending, edge{i, false}, edge{i, true})
		}
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}
