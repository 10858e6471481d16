package shell

import "hash/maphash"

const uselessKey = "That key does nothing. Try those below."

var frameSeed = maphash.MakeSeed()

// A keyHint points to the keys that work, after one that changed nothing on the screen.
// It stays until the next key.
type keyHint struct {
	frame   uint64 // a hash of the last, without the hint
	pressed int    // keys since then; several may undo one another
	shown   bool
}

// due takes note of a frame, and reports whether it needs the hint.
func (h *keyHint) due(content []byte) bool {
	frame := maphash.Bytes(frameSeed, content)
	h.shown = h.shown || h.pressed == 1 && frame == h.frame
	h.frame, h.pressed = frame, 0
	return h.shown
}
