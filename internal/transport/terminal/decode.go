package terminal

import (
	"bytes"
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

const (
	maxSequence = 32   // bytes kept of an escape sequence; no key needs more
	maxPaste    = 2048 // bytes kept of a paste; no field takes more
)

// A decoder turns bytes into keys and pastes in bounded memory, however the bytes
// are split into packets. It finds where each key ends, and leaves its meaning to
// ultraviolet. Reports and replies, a forged window size among them, are dropped.
type decoder struct {
	keys    uv.EventDecoder
	pending []byte // the start of a character or sequence
	spoilt  bool   // pending lost bytes, and means nothing
	afterCR bool
	pasting bool
	paste   []byte
	out     []tea.Msg
}

// feed takes more input, and returns what it completes.
func (d *decoder) feed(input []byte) []tea.Msg {
	d.out = nil
	for _, b := range input {
		d.next(b)
	}
	return d.out
}

// flush returns what the unfinished input means if nothing more follows.
func (d *decoder) flush() []tea.Msg {
	d.out = nil
	d.abandon()
	d.endPaste()
	return d.out
}

func (d *decoder) unfinished() bool { return len(d.pending) > 0 || d.pasting }

func (d *decoder) loneEscape() bool {
	return !d.pasting && len(d.pending) == 1 && d.pending[0] == ansi.ESC
}

func (d *decoder) next(b byte) {
	if len(d.pending) > 0 && !d.continues(b) {
		d.abandon()
	}
	if len(d.pending) == maxSequence {
		d.pending, d.spoilt = append(d.pending[:2], d.pending[maxSequence-1]), true
	}
	d.pending = append(d.pending, b)
	if !d.complete() {
		return
	}
	if !d.spoilt && !isString(d.pending) && utf8.Valid(d.pending) {
		d.emit(d.pending)
	}
	d.pending, d.spoilt = d.pending[:0], false
}

// isString reports whether seq opens an OSC, DCS, APC, PM or SOS string.
func isString(seq []byte) bool {
	return len(seq) >= 2 && seq[0] == ansi.ESC && strings.IndexByte("]P_^X", seq[1]) >= 0
}

// continues reports whether b can belong to what is pending. A control character
// breaks off any sequence, so Ctrl+C always gets through.
func (d *decoder) continues(b byte) bool {
	switch {
	case d.pending[0] != ansi.ESC:
		return !utf8.RuneStart(b)
	case isString(d.pending):
		return b >= ' ' || b == ansi.BEL || b == ansi.ESC
	}
	return b >= ' ' && b <= ansi.DEL
}

func (d *decoder) complete() bool {
	seq := d.pending
	last := seq[len(seq)-1]
	switch {
	case seq[0] != ansi.ESC:
		return utf8.FullRune(seq)
	case len(seq) == 1:
		return false
	case isString(seq):
		return last == ansi.BEL || bytes.HasSuffix(seq, []byte("\x1b\\"))
	case seq[1] == '[' || seq[1] == 'O':
		return len(seq) > 2 && last >= '@'
	}
	return true
}

func (d *decoder) abandon() {
	if d.loneEscape() {
		d.emit(d.pending)
	}
	d.pending, d.spoilt = d.pending[:0], false
}

func (d *decoder) emit(seq []byte) {
	afterCR := d.afterCR
	d.afterCR = seq[0] == ansi.CR
	switch {
	case string(seq) == ansi.BracketedPasteStart:
		d.pasting = true
	case string(seq) == ansi.BracketedPasteEnd:
		d.endPaste()
	case d.pasting && seq[0] != ansi.ETX:
		if seq[0] != ansi.ESC && len(d.paste)+len(seq) <= maxPaste {
			d.paste = append(d.paste, seq...)
		}
	case seq[0] == ansi.LF:
		if !afterCR {
			d.out = append(d.out, tea.KeyPressMsg{Code: tea.KeyEnter})
		}
	case seq[0] == ansi.BS:
		d.out = append(d.out, tea.KeyPressMsg{Code: tea.KeyBackspace})
	default:
		_, event := d.keys.Decode(seq)
		if key, ok := event.(uv.KeyPressEvent); ok {
			d.out = append(d.out, tea.KeyPressMsg(key))
		}
	}
}

func (d *decoder) endPaste() {
	if len(d.paste) > 0 {
		d.out = append(d.out, tea.PasteMsg{Content: string(d.paste)})
	}
	d.pasting, d.paste = false, nil
}
