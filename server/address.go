package server

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sshgames/internal/guard"
)

// A publicAddress is how others reach the server. Either part may be empty.
type publicAddress struct{ host, port string }

// hostName matches no character that a shell or ssh would take for something else.
var hostName = regexp.MustCompile(`^[\pL\pN_][\pL\pN\pM_.-]*$`)

// parsePublicAddress reads HOST[:PORT]. An IPv6 address needs brackets only before a port.
func parsePublicAddress(s string) (publicAddress, error) {
	bad := fmt.Errorf("--public-address must be HOST[:PORT], such as games.example.org:2222 or [2001:db8::1]:2222, not %q", s)
	host, port, err := net.SplitHostPort(s)
	if err != nil {
		host, port = s, ""
		if strings.HasPrefix(s, "[") && strings.HasSuffix(s, "]") {
			host = s[1 : len(s)-1]
		}
	}
	if _, err := netip.ParseAddr(host); err != nil && host != "" && !hostName.MatchString(host) {
		return publicAddress{}, bad
	}
	if port == "" {
		return publicAddress{host: host}, nil
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil || number == 0 {
		return publicAddress{}, bad
	}
	return publicAddress{host, strconv.FormatUint(number, 10)}, nil
}

// sshArguments says how to reach the server: at its public address, or else at local.
func (s *Server) sshArguments(local net.Addr) string {
	host, port, _ := net.SplitHostPort(local.String())
	host, port = cmp.Or(s.public.host, host), cmp.Or(s.public.port, port)
	if net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	if port == "22" {
		return host
	}
	return "-p " + port + " " + host
}

func addressOf(conn net.Conn) netip.Addr {
	remote, _ := netip.ParseAddrPort(conn.RemoteAddr().String())
	return remote.Addr().Unmap().WithZone("")
}

func parseRanges(flag string, cidrs []string) (ranges []netip.Prefix, err error) {
	for _, cidr := range cidrs {
		prefix, err := guard.ParseRange(strings.TrimSpace(cidr))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", flag, err)
		}
		ranges = append(ranges, prefix)
	}
	return ranges, nil
}

func within(ranges []netip.Prefix, addr netip.Addr) bool {
	return slices.ContainsFunc(ranges, func(p netip.Prefix) bool { return p.Contains(addr) })
}
