package server

import "net"

// A refusal is why the server turns a client away, or ends its session.
type refusal struct {
	reason  string // for logs and metrics
	message string // for the player
}

func (r *refusal) Error() string { return r.message }

var (
	errFull        = &refusal{"server_full", "The server is full. Please try again later."}
	errBusy        = &refusal{"handshakes", "The server is busy letting others in. Please try again in a moment."}
	errAddressFull = &refusal{"address_full", "Too many connections from your address. Close one and try again."}
	errTooOften    = &refusal{"connection_rate", "Too many new connections from your address. Please wait a moment."}
	errChannels    = &refusal{"channels", "Too many sessions on one connection."}
	errIdle        = &refusal{"idle", "You were idle for too long, so the game has ended. Come back any time."}
	errFlood       = &refusal{"input_rate", "Too much input, too fast. The session has ended."}
	errStalled     = &refusal{"not_reading", "Your client stopped reading."}
	errShutdown    = &refusal{"shutdown", "The server is shutting down. Please come back soon."}
	errPanic       = &refusal{"panic", "Sorry, an internal error ended this session."}
)

// refused notes a refusal. It is logged at debug level only, or a flood of
// connections would become a flood of log lines.
func (s *Server) refused(why *refusal, remote net.Addr) {
	s.metrics.Refused(why.reason)
	s.log.Debug("refused", "reason", why.reason, "address", remote.String())
}
