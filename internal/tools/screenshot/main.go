// Command screenshot draws captures of an 80x24 terminal, made by tmux capture-pane -e,
// as one SVG: two on a row, dark and light in turn.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"html"
	"io"
	"os"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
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

const (
	columns, rows         = 80, 24
	cellWidth, cellHeight = 9, 17
	width, height         = columns*cellWidth + 2*gap, rows*cellHeight + 2*gap
)

type palette struct {
	background, text string
	colours          [8]string // from black to white; the bright ones are drawn alike
}

var (
	dark  = palette{"#1d1f27", "#d8dae3", [8]string{"#000000", "#f0737a", "#8fd18a", "#e5c07b", "#7aa2f7", "#d68fe8", "#6fc9d6", "#ffffff"}}
	light = palette{"#f7f6f1", "#24262e", [8]string{"#000000", "#c0262d", "#1f7a2e", "#a87900", "#2a56c6", "#9a2fb0", "#13808f", "#ffffff"}}
)

func (p palette) draw(w io.Writer, capture string) {
	screen := vt.NewEmulator(columns, rows)
	_, _ = screen.WriteString(strings.ReplaceAll(strings.TrimSuffix(capture, "\n"), "\n", "\r\n"))
	fmt.Fprintf(w, `<rect width="%d" height="%d" rx="8" fill="%s"/>`+"\n", width, height, p.background)
	for y := range rows {
		for x := range columns {
			if cell := screen.CellAt(x, y); cell != nil {
				p.drawCell(w, cell, gap+x*cellWidth, gap+y*cellHeight)
			}
		}
	}
}

func (p palette) drawCell(w io.Writer, cell *uv.Cell, x, y int) {
	colour, attributes := p.text, ""
	if basic, ok := cell.Style.Fg.(ansi.BasicColor); ok {
		colour = p.colours[int(basic)%len(p.colours)]
	}
	if cell.Style.Attrs&uv.AttrBold != 0 {
		attributes += ` font-weight="bold"`
	}
	if cell.Style.Attrs&uv.AttrFaint != 0 {
		attributes += ` opacity="0.6"`
	}
	if cell.Style.Attrs&uv.AttrReverse != 0 {
		fmt.Fprintf(w, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`+"\n", x, y, cell.Width*cellWidth, cellHeight, colour)
		colour = p.background
	}
	if strings.TrimSpace(cell.Content) != "" {
		fmt.Fprintf(w, `<text x="%d" y="%d" fill="%s"%s>%s</text>`+"\n", x, y+cellHeight-4, colour, attributes, html.EscapeString(cell.Content))
	}
}
