package main

import (
	"fmt"
	"net"
	"net/netip"
	"sync/atomic"
)

var addressesMade atomic.Uint32

// newAddress returns a loopback address from 127.1.0.1 on that no client has used
// yet. The server limits each of them apart, as it does players' homes.
func newAddress() netip.Addr {
	n := addressesMade.Add(1)
	return netip.AddrFrom4([4]byte{127, 1 + byte(n>>16), byte(n >> 8), byte(n)})
}

// checkAddresses fails on a system whose only loopback address is 127.0.0.1.
func checkAddresses() error {
	listener, err := net.Listen("tcp", netip.AddrPortFrom(newAddress(), 0).String())
	if err != nil {
		return fmt.Errorf("players connect from all over 127.0.0.0/8, which Linux allows and this system does not: %w", err)
	}
	return listener.Close()
}
