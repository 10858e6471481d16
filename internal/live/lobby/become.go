package lobby

// Become makes the visitor another player. They must have departed, and be at no table.
func (v *Visitor) Become(p Player) { v.player.Store(&p) }
