package terminal

import (
	"bytes"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// keypad has what each key of the keypad means, when a terminal tells it from the main one.
var keypad = map[rune]rune{
	tea.KeyKp0: '0', tea.KeyKp1: '1', tea.KeyKp2: '2', tea.KeyKp3: '3', tea.KeyKp4: '4',
	tea.KeyKp5: '5', tea.KeyKp6: '6', tea.KeyKp7: '7', tea.KeyKp8: '8', tea.KeyKp9: '9',
	tea.KeyKpPlus: '+', tea.KeyKpMinus: '-', tea.KeyKpMultiply: '*', tea.KeyKpDivide: '/',
	tea.KeyKpDecimal: '.', tea.KeyKpComma: ',', tea.KeyKpEqual: '=',
	tea.KeyKpEnter: tea.KeyEnter, tea.KeyKpDelete: tea.KeyDelete, tea.KeyKpHome: tea.KeyHome, tea.KeyKpEnd: tea.KeyEnd,
	tea.KeyKpUp: tea.KeyUp, tea.KeyKpDown: tea.KeyDown, tea.KeyKpLeft: tea.KeyLeft, tea.KeyKpRight: tea.KeyRight,
	tea.KeyKpPgUp: tea.KeyPgUp, tea.KeyKpPgDown: tea.KeyPgDown,
}

// commonKeys has ASCII and the arrows ready decoded, so that they cost no allocation.
var commonKeys = func() map[string]tea.Msg {
	sequences := []string{"\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1bOA", "\x1bOB", "\x1bOC", "\x1bOD"}
	for r := range rune(utf8.RuneSelf) {
		sequences = append(sequences, string(r))
	}
	keys := map[string]tea.Msg{}
	for _, seq := range sequences {
		if key, ok := keyIn([]byte(seq)); ok {
			keys[seq] = key
		}
	}
	return keys
}()

// keyIn returns the key that a whole character or sequence stands for, if it is one.
func keyIn(seq []byte) (key tea.KeyPressMsg, ok bool) {
	switch {
	case seq[0] == ansi.LF:
		return tea.KeyPressMsg{Code: tea.KeyEnter}, true
	case seq[0] == ansi.BS:
		return tea.KeyPressMsg{Code: tea.KeyBackspace}, true
	case string(seq) == "\x1b\b":
		return tea.KeyPressMsg{Code: tea.KeyBackspace, Mod: tea.ModAlt}, true
	case len(seq) == 4 && bytes.HasPrefix(seq, []byte(linuxFunctionKey)):
		return tea.KeyPressMsg{Code: tea.KeyF1 + rune(seq[3]-'A')}, seq[3] >= 'A' && seq[3] <= 'E'
	case bytes.HasPrefix(seq, []byte("\x1bO1;")):
		seq = append([]byte("\x1b["), seq[2:]...) // the library knows only xterm's later form
	}
	var library uv.EventDecoder
	_, event := library.Decode(seq)
	pressed, ok := event.(uv.KeyPressEvent)
	key = tea.KeyPressMsg(pressed)
	key.Mod &^= tea.ModCapsLock | tea.ModNumLock | tea.ModScrollLock
	if code, onKeypad := keypad[key.Code]; onKeypad {
		key.Code, key.Text = code, ""
		if code > ' ' && code < ansi.DEL && key.Mod == 0 {
			key.Text = string(code)
		}
	}
	return key, ok
}
