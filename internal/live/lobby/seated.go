package lobby

// GameInProgress returns a seat that is kept for a player, or at which they are playing.
func (l *Lobby) GameInProgress(playerID string) (KeptSeat, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, t := range l.seats[playerID] {
		p := t.shown.Load()
		if i := p.find(playerID); i >= 0 && (p.summary.Players[i].Expected || p.summary.Players[i].Here && p.summary.Playing) {
			return KeptSeat{t.code, p.summary.Game, p.public.Privacy == Solo}, true
		}
	}
	return KeptSeat{}, false
}
