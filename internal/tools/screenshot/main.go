// Command screenshot draws captures of an 80x24 terminal, made by tmux capture-pane -e,
// as one SVG: two on a row, dark and light in turn.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
)

const across, gap = 2, 12

func main() {
	out := bufio.NewWriter(os.Stdout)
	if err := errors.Join(draw(out, os.Args[1:]), out.Flush()); err != nil {
		fmt.Fprintln(os.Stderr, "screenshot:", err)
		os.Exit(1)
	}
}

func draw(w io.Writer, captures []string) error {
	if len(captures) == 0 {
		return errors.New("name at least one capture")
	}
	down := (len(captures) + across - 1) / across
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="DejaVu Sans Mono" font-size="15">`+"\n",
		across*(width+gap)-gap, down*(height+gap)-gap)
	for i, path := range captures {
		capture, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		x, y := i%across, i/across
		fmt.Fprintf(w, `<g transform="translate(%d %d)">`+"\n", x*(width+gap), y*(height+gap))
		[]palette{dark, light}[(x+y)%2].draw(w, string(capture))
		fmt.Fprintln(w, "</g>")
	}
	fmt.Fprintln(w, "</svg>")
	return nil
}
