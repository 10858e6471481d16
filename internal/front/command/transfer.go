package command

import (
	"cmp"
	"slices"
	"strings"

	"sshgames/kb/treefile"
)

var (
	exportCommand = command{"export FORMAT [--format FORMAT]", "write the tree as key, html, csv, text, json or dot", export}
	importCommand = command{"import [--names COLUMN] [--transpose] [--encoding NAME] [--yes-branch SIDE] [--add]", "add the file on standard input to the tree", importFile}
)

// WritesFile reports whether all that a command line prints is a file, which nothing else may get into.
func WritesFile(line string) bool {
	words := split(strings.ToLower(line))
	return slices.Contains(words[:min(len(words), 2)], "export")
}

func export(c *call) (err error) {
	if c.moderator, err = c.visit.Moderate(); err != nil {
		return err
	}
	if c.has("--format") == (len(c.args) > 0) {
		return errUsage
	}
	return c.moderator.Export(c.out, cmp.Or(c.options["--format"], c.rest()))
}

func importFile(c *call) error {
	if c.in == nil {
		return message("Send the file from your shell, as in: ssh HOST admin import < class.csv")
	}
	side := treefile.Side(c.options["--yes-branch"])
	if side != "" && side != treefile.Left && side != treefile.Right {
		return misuse("--yes-branch is left or right.\n")
	}
	report, note, err := c.moderator.Import(c.in, treefile.Options{
		Names: c.options["--names"], Transpose: c.has("--transpose"), Encoding: c.options["--encoding"], Yes: side,
	})
	if err == nil {
		err = c.print(report...)
	}
	return c.done(note, err)
}
