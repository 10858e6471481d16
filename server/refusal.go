package server

import (
	"encoding/binary"
	"io"
	"net"
	"slices"
	"time"

	gossh "golang.org/x/crypto/ssh"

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
func (s *Server) refused(why *refusal, conn net.Conn) {
	s.metrics.Refused(why.Reason)
	s.log.Debug("refused", "reason", why.Reason, "address", conn.RemoteAddr().String())
}

func (s *Server) reject(offer gossh.NewChannel, c *client, why *refusal) {
	s.refused(why, c)
	_ = offer.Reject(gossh.ResourceShortage, why.Message)
}

// maxTold is how many refused connections may be kept open at once, to be told why.
const maxTold = 256

// turnAway tells a client why it is refused, unless too many are being told.
// SSH allows a disconnect message before the key exchange, and clients show it.
func (s *Server) turnAway(conn net.Conn, why *refusal) {
	s.refused(why, conn)
	if !s.telling.TryAcquire(1) {
		_ = conn.Close()
		return
	}
	s.running.Go(func() {
		defer s.telling.Release(1)
		_ = conn.SetDeadline(time.Now().Add(time.Second))
		_, _ = conn.Write(append([]byte(greeting), disconnectPacket(why.Message)...))
		// Closing with input unread would reset the connection and lose the message.
		_, _ = io.CopyN(io.Discard, conn, 1<<16)
		_ = conn.Close()
	})
}

// disconnectPacket is an unencrypted SSH_MSG_DISCONNECT (RFC 4253, 6 and 11.1).
func disconnectPacket(message string) []byte {
	const tooManyConnections = 12
	payload := gossh.Marshal(struct {
		Reason            uint32 `sshtype:"1"`
		Message, Language string
	}{Reason: tooManyConnections, Message: message})
	padding := 4 + (8-(5+len(payload)+4)%8)%8
	packet := binary.BigEndian.AppendUint32(nil, uint32(1+len(payload)+padding))
	return slices.Concat(packet, []byte{byte(padding)}, payload, make([]byte, padding))
}
