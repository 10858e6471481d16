package tui

import (
	"hash/maphash"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/transport/terminal"
)

const uselessKey = "That key does nothing. Try those below."

var frameSeed = maphash.MakeSeed()

// A keyHint points to the keys that work, after one that changed nothing on the screen.
// It stays until the next key.
type keyHint struct {
	frame   uint64 // a hash of the last, without the hint
	pressed int    // keys since then; several may undo one another
	shown   bool
}

func (a *app) noteKey(msg tea.Msg) {
	key, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return
	}
	a.hint.shown = false
	if a.focused() == nil || !terminal.Edits(key) {
		a.hint.pressed++
	}
}

// due takes note of a frame, and reports whether it needs the hint.
func (h *keyHint) due(content []byte) bool {
	frame := maphash.Bytes(frameSeed, content)
	h.shown = h.shown || h.pressed == 1 && frame == h.frame
	h.frame, h.pressed = frame, 0
	return h.shown
}

// withHint puts the hint above the keys, or if the screen needs that row, on the head's last.
func (a *app) withHint(head, body []string, room size) (newHead, newBody []string) {
	hint := a.linesOf(a.bad.on(uselessKey))
	if free := room.height - len(body); free > 0 {
		return head, append(append(a.stack(body), make([]string, free-1)...), hint...)
	}
	return a.stack(head[:len(head)-1], hint), body
}
