package server

import (
	"net"

	"sshgames/internal/transport"
)

type refusal = transport.Refusal

func refuse(reason, message string) *refusal { return &refusal{Reason: reason, Message: message} }

var (
	errFull        = refuse("server_full", "The server is full. Please try again later.")
	errBusy        = refuse("handshakes", "The server is busy letting others in. Please try again in a moment.")
	errAddressFull = refuse("address_full", "Too many connections from your address. Close one and try again.")
	errTooOften    = refuse("connection_rate", "Too many new connections from your address. Please wait a moment.")
	errChannels    = refuse("channels", "Too many sessions on one connection.")
	errSessions    = refuse("address_sessions", "Too many sessions from your address. Close one and try again.")
	errSlowed      = refuse("work", "Your address is keeping the server busy, so its sessions are slowed. Nothing is lost.")
	errBacklog     = refuse("unread_input", "Too much input from your address is waiting to be read. Send less ahead, or fewer pipes at once.")
	errIdle        = refuse("idle", "You were idle for too long, so the game has ended. Come back any time.")
	errFlood       = refuse("input_rate", "Too much input, too fast. The session has ended.")
	errStalled     = refuse("not_reading", "Your client stopped reading.")
	errVanished    = refuse("vanished", "Your client stopped answering.")
	errShutdown    = refuse("shutdown", "The server is shutting down. Please come back soon.")
	errPanic       = refuse("panic", "Sorry, an internal error ended this session.")
)

// refused notes a refusal. It is logged at debug level only, or a flood of
// connections would become a flood of log lines.
func (s *Server) refused(why *refusal, remote net.Addr) {
	s.metrics.Refused(why.Reason)
	s.log.Debug("refused", "reason", why.Reason, "address", remote.String())
}
