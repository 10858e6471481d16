package terminal

import (
	"bytes"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

const (
	maxSequence = 32   // bytes kept of an escape sequence; no key needs more
	maxPaste    = 2048 // bytes kept of a paste; no field takes more
)

// Two sequences go on after what would end any other.
const (
	linuxFunctionKey = "\x1b[[" // and a letter
	oldMouseReport   = "\x1b[M" // and any three bytes
)

// What a pause in the input means.
const (
	altPause    = 50 * time.Millisecond // after this, Esc and a letter are two keys, not Alt and the letter
	openerPause = time.Second           // after this, Esc and [ or O were Alt and that key
	longPause   = 2 * time.Second       // after this, nothing continues what came before
)

// A decoder turns bytes into keys and pastes in bounded memory, however the bytes
// are split into packets. It finds where each key ends, and leaves its meaning to
// ultraviolet. Reports and replies, a forged window size among them, are dropped.
type decoder struct {
	pending []byte // the start of a character or sequence
	spoilt  bool   // pending lost bytes, and means nothing
	meta    bool   // an Esc came before the pending one, as rxvt and PuTTY send Alt with an arrow
	gaveUp  bool   // the last input was an Esc that flush took for a key
	afterCR bool
	pasting bool
	paste   []byte
	out     []tea.Msg // what the methods return, so it is good only until the next call
}

// A packet is one read of the client's input.
type packet struct {
	buf   [256]byte
	size  int
	pause time.Duration // how long the read took
}

func (p *packet) readFrom(client io.Reader) (err error) {
	began := time.Now()
	p.size, err = client.Read(p.buf[:])
	p.pause = time.Since(began)
	return err
}

// feedPacket returns what a packet completes, and what the pause before it has ended.
func (d *decoder) feedPacket(p *packet) []tea.Msg {
	input, pause := p.buf[:p.size], p.pause
	if len(input) == 0 {
		return nil
	}
	d.out = d.out[:0]
	switch tail := isTail(input); {
	case pause >= longPause,
		pause >= altPause && d.loneEscape() && !tail && string(input) != "O",
		pause >= altPause && len(d.pending) == 2 && isString(d.pending),
		pause >= openerPause && len(d.pending) == 2 && opensSequence(d.pending[1]):
		d.giveUp()
	case d.gaveUp && tail:
		// The rest of that key has come after all, and must not pass for typing.
		d.pending, d.spoilt = append(d.pending, ansi.ESC), true
	}
	d.gaveUp = false
	d.feed(input)
	return d.out
}

// feed adds to out whatever input completes.
func (d *decoder) feed(input []byte) {
	for _, b := range input {
		d.next(b)
	}
}

// isTail reports whether input is more likely to be a key without its Esc than a word such as "Owl".
func isTail(input []byte) bool {
	return input[0] == '[' || len(input) > 1 && input[0] == 'O' && input[1] >= '0' && input[1] <= 'S'
}

func opensSequence(afterEscape byte) bool { return afterEscape == '[' || afterEscape == 'O' }

// flush returns what the unfinished input means if nothing more follows.
func (d *decoder) flush() []tea.Msg {
	d.out, d.gaveUp = d.out[:0], d.loneEscape()
	d.giveUp()
	return d.out
}

func (d *decoder) giveUp() {
	d.abandon()
	d.endPaste()
}

func (d *decoder) loneEscape() bool {
	return !d.pasting && len(d.pending) == 1 && d.pending[0] == ansi.ESC
}

func (d *decoder) next(b byte) {
	if d.meta && d.loneEscape() && !opensSequence(b) {
		d.meta = false
		d.emit(d.pending)
	}
	if b == ansi.ESC && d.loneEscape() {
		d.meta = true
		return
	}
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
	d.reset()
}

func (d *decoder) reset() { d.pending, d.spoilt, d.meta = d.pending[:0], false, false }

// isString reports whether seq opens an OSC, DCS, APC, PM or SOS string.
func isString(seq []byte) bool {
	return len(seq) >= 2 && seq[0] == ansi.ESC && strings.IndexByte("]P_^X", seq[1]) >= 0
}

// continues reports whether b can belong to what is pending. Ctrl+C breaks off any
// sequence, so it always gets through.
func (d *decoder) continues(b byte) bool {
	switch {
	case d.pending[0] != ansi.ESC:
		return !utf8.RuneStart(b)
	case isString(d.pending):
		return b >= ' ' || b == ansi.BEL || b == ansi.ESC
	case len(d.pending) == 1:
		return b != ansi.ETX && b != ansi.ESC
	case d.pending[1] >= utf8.RuneSelf:
		return !utf8.RuneStart(b)
	case bytes.HasPrefix(d.pending, []byte(oldMouseReport)):
		return b >= ' '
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
	case bytes.HasPrefix(seq, []byte(oldMouseReport)):
		return len(seq) == len(oldMouseReport)+3
	case string(seq) == linuxFunctionKey:
		return false
	case last == '$' && seq[1] == '[':
		return !bytes.ContainsAny(seq, ";?") // rxvt ends a shifted key so, but a report goes on
	case opensSequence(seq[1]):
		return len(seq) > 2 && (last >= '@' || string(seq) == "\x1bO ")
	}
	return utf8.FullRune(seq[1:])
}

func (d *decoder) abandon() {
	if d.loneEscape() {
		if d.meta {
			d.meta = false
			d.emit(d.pending)
		}
		d.emit(d.pending)
	}
	d.reset()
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
	case afterCR && (seq[0] == ansi.LF || seq[0] == ansi.NUL):
	default:
		d.press(seq)
	}
}

func (d *decoder) press(seq []byte) {
	if common := commonKeys[string(seq)]; common != nil && !d.meta {
		d.out = append(d.out, common)
	} else if key, ok := keyIn(seq); ok {
		if d.meta {
			key.Mod, key.Text = key.Mod|tea.ModAlt, ""
		}
		d.out = append(d.out, key)
	}
}

func (d *decoder) endPaste() {
	if len(d.paste) > 0 {
		d.out = append(d.out, tea.PasteMsg{Content: string(d.paste)})
	}
	d.pasting, d.paste = false, nil
}
