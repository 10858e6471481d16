package server

import (
	"bytes"
	"encoding/binary"
	"io"
	"net"
	"slices"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

const (
	// version is how the server names itself in the SSH handshake.
	version  = "sshgames"
	greeting = "SSH-2.0-" + version + "\r\n"

	// offerTime is how long a client gets to list its algorithms first. A few wait
	// for the server's list, and their handshake goes on after this.
	offerTime = 3 * time.Second
	// maxPacket is the size that RFC 4253, 6.1, asks everybody to accept.
	maxPacket = 35000
)

// An offer is the start of a client's SSH_MSG_KEXINIT (RFC 4253, 7.1). It is zero
// if the client sent none in time.
type offer struct {
	Cookie       [16]byte `sshtype:"20"`
	KeyExchanges []string
	HostKeys     []string
	Rest         []byte `ssh:"rest"`
}

func (o offer) lacks(hostKey string) bool {
	return len(o.HostKeys) > 0 && !slices.Contains(o.HostKeys, hostKey)
}

// greet exchanges versions and reads the client's offer, which the SSH library does
// not show until the host key is chosen. The library can use the returned connection
// as if nothing had been said, and meets any error again for itself.
func greet(conn net.Conn, patience time.Duration) (*rewound, offer) {
	_ = conn.SetDeadline(time.Now().Add(patience))
	defer func() { _ = conn.SetDeadline(time.Time{}) }()
	r := &rewound{Conn: conn}
	r.said, _ = io.WriteString(conn, greeting)
	for len(r.heard) < maxPacket {
		r.heard = slices.Grow(r.heard, 2048) // enough for a usual offer
		n, err := conn.Read(r.heard[len(r.heard):cap(r.heard)])
		r.heard = r.heard[:len(r.heard)+n]
		if o, done := offerIn(r.heard); done || err != nil {
			return r, o
		}
	}
	return r, offer{}
}

// offerIn reads what a client has sent so far, and reports whether more would not help.
func offerIn(heard []byte) (o offer, done bool) {
	line, rest, whole := bytes.Cut(heard, []byte("\n"))
	if whole && !bytes.HasPrefix(line, []byte("SSH-")) {
		return offer{}, true
	}
	// A packet begins with its length, and then one byte for that of its padding.
	if len(rest) < 5 || uint32(len(rest)-4) < min(binary.BigEndian.Uint32(rest), maxPacket) {
		return offer{}, false
	}
	if gossh.Unmarshal(rest[5:], &o) != nil {
		return offer{}, true
	}
	return o, true
}

// A rewound connection yields again what was heard, and leaves out what was said.
type rewound struct {
	net.Conn
	said  int
	heard []byte
}

func (r *rewound) Read(p []byte) (int, error) {
	if len(r.heard) == 0 {
		r.heard = nil // Its memory is free from here on.
		return r.Conn.Read(p)
	}
	n := copy(p, r.heard)
	r.heard = r.heard[n:]
	return n, nil
}

func (r *rewound) Write(p []byte) (int, error) {
	skipped := min(r.said, len(p))
	r.said -= skipped
	n, err := r.Conn.Write(p[skipped:])
	return skipped + n, err
}
