// Command screenshot draws 80x24 captures of a terminal, made by tmux
// capture-pane -e, as one SVG with two on each row.
package main

import (
	"flag"
	"fmt"
	"html"
	"log"
	"os"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

const (
	columns, rows         = 80, 24
	cellWidth, cellHeight = 9, 17
	gap                   = 12
	paneWidth, paneHeight = columns*cellWidth + 2*gap, rows*cellHeight + 2*gap
)

type palette struct {
	background, text string
	colours          map[ansi.BasicColor]string
}

var (
	dark  = palette{"#1d1f27", "#d8dae3", map[ansi.BasicColor]string{ansi.Red: "#f0737a", ansi.Green: "#8fd18a", ansi.Magenta: "#d68fe8"}}
	light = palette{"#f7f6f1", "#24262e", map[ansi.BasicColor]string{ansi.Red: "#c0262d", ansi.Green: "#1f7a2e", ansi.Magenta: "#9a2fb0"}}
)

func main() {
	flag.Parse()
	fmt.Printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="DejaVu Sans Mono" font-size="15">`+"\n",
		2*paneWidth+gap, (flag.NArg()+1)/2*(paneHeight+gap)-gap)
	for i, path := range flag.Args() {
		capture, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf(`<g transform="translate(%d %d)">`+"\n", i%2*(paneWidth+gap), i/2*(paneHeight+gap))
		draw(string(capture), []palette{dark, light}[(i+i/2)%2])
		fmt.Println("</g>")
	}
	fmt.Println("</svg>")
}

func draw(capture string, p palette) {
	screen := vt.NewEmulator(columns, rows)
	_, _ = screen.WriteString(strings.ReplaceAll(strings.TrimSuffix(capture, "\n"), "\n", "\r\n"))
	fmt.Printf(`<rect width="%d" height="%d" rx="8" fill="%s"/>`+"\n", paneWidth, paneHeight, p.background)
	for y := range rows {
		for x := range columns {
			if cell := screen.CellAt(x, y); cell != nil {
				drawCell(cell, gap+x*cellWidth, gap+y*cellHeight, p)
			}
		}
	}
}

func drawCell(cell *uv.Cell, x, y int, p palette) {
	colour, attributes := p.text, ""
	if basic, ok := cell.Style.Fg.(ansi.BasicColor); ok {
		colour = p.colours[basic]
	}
	if cell.Style.Attrs&uv.AttrBold != 0 {
		attributes += ` font-weight="bold"`
	}
	if cell.Style.Attrs&uv.AttrFaint != 0 {
		attributes += ` opacity="0.6"`
	}
	if cell.Style.Attrs&uv.AttrReverse != 0 {
		fmt.Printf(`<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`+"\n", x, y, cellWidth, cellHeight, colour)
		colour = p.background
	}
	if strings.TrimSpace(cell.Content) != "" {
		fmt.Printf(`<text x="%d" y="%d" fill="%s"%s>%s</text>`+"\n", x, y+cellHeight-4, colour, attributes, html.EscapeString(cell.Content))
	}
}
