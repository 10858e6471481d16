// Command screenshot draws captures of a terminal, made by tmux capture-pane -e, as
// one SVG.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"
)

const gap = 12

type sheet struct {
	Columns  int      `default:"80" help:"Width of the terminal."`
	Rows     int      `default:"24" help:"Height of the terminal."`
	Across   int      `default:"2" help:"Pictures on a row."`
	Theme    string   `default:"alternate" enum:"dark,light,alternate,both" help:"One of ${enum}; both draws each capture twice."`
	Captures []string `arg:"" type:"existingfile"`
}

func main() {
	var s sheet
	cli := kong.Parse(&s)
	out := bufio.NewWriter(os.Stdout)
	cli.FatalIfErrorf(errors.Join(s.draw(out), out.Flush()))
}

func (s *sheet) Validate() error {
	if min(s.Columns, s.Rows, s.Across) < 1 {
		return errors.New("--columns, --rows and --across must be at least 1")
	}
	return nil
}

// palettes returns those in which the capture at an index is drawn.
func (s *sheet) palettes(i int) []*palette {
	switch chequered := (i%s.Across+i/s.Across)%2 == 1; {
	case s.Theme == "both":
		return []*palette{&dark, &light}
	case s.Theme == "light", s.Theme == "alternate" && chequered:
		return []*palette{&light}
	}
	return []*palette{&dark}
}

func (s *sheet) draw(w io.Writer) error {
	var panes []pane
	for i, path := range s.Captures {
		capture, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		for _, p := range s.palettes(i) {
			panes = append(panes, pane{string(capture), s.Columns, s.Rows, p})
		}
	}
	width, height := panes[0].size()
	across := min(s.Across, len(panes))
	down := (len(panes) + across - 1) / across
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="DejaVu Sans Mono" font-size="15">`+"\n",
		across*(width+gap)-gap, down*(height+gap)-gap)
	for i, p := range panes {
		fmt.Fprintf(w, `<g transform="translate(%d %d)">`+"\n", i%across*(width+gap), i/across*(height+gap))
		p.draw(w)
		fmt.Fprintln(w, "</g>")
	}
	fmt.Fprintln(w, "</svg>")
	return nil
}
