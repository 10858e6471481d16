package visit

import "sshgames/internal/store/players"

// Preferences are what a player has turned off.
type Preferences = players.Preferences

// Preferences returns the visitor's preferences, from memory. Any goroutine may call it.
func (v *Visit) Preferences() Preferences {
	if p := v.preferences.Load(); p != nil {
		return *p
	}
	return Preferences{}
}

// SetPreferences changes the player's preferences on all their connections. A guest's last for the visit.
func (v *Visit) SetPreferences(p Preferences) error {
	a, player := v.arcade, v.Player()
	if player.Guest {
		v.preferences.Store(&p)
		return nil
	}
	a.renaming.Lock()
	defer a.renaming.Unlock()
	if err := a.players.SetPreferences(v.ctx, player.ID, p); err != nil {
		return a.failed("save that setting", err)
	}
	for _, other := range a.visitsOf(player.ID) {
		other.preferences.Store(&p)
	}
	return nil
}

// loadPreferences leaves the defaults in place if the player's own cannot be read.
func (v *Visit) loadPreferences() {
	player := v.Player()
	if player.Guest {
		return
	}
	p, err := v.arcade.players.Preferences(v.ctx, player.ID)
	if err != nil && v.ctx.Err() == nil {
		v.arcade.log.Error("cannot read a player's preferences", "error", err)
	}
	v.preferences.Store(&p)
}
