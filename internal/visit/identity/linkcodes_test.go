package identity

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"sshgames/internal/store/players"
)

func TestLinkCodesInUseAreBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		codes := linkCodes{byCode: map[string]linkOffer{}}
		for i := range maxLinkCodes - 1 {
			codes.byCode[fmt.Sprint(i)] = linkOffer{expires: time.Now().Add(linkLifetime)}
		}
		for i, player := range []string{"ada", "ada", "bob"} {
			if _, ok := codes.issue(players.Holder{PlayerID: player}); ok != (player == "ada") {
				t.Fatalf("code %d: %v", i, ok)
			}
		}
		time.Sleep(linkLifetime)
		if _, ok := codes.issue(players.Holder{PlayerID: "late"}); !ok || len(codes.byCode) != 1 {
			t.Errorf("%v, with %d codes", ok, len(codes.byCode))
		}
	})
}
