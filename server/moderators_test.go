package server

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"sshgames/internal/tools/sshtest"
)

func TestModeratorsFileRefusesOptionsThatAreNotEnforced(t *testing.T) {
	key := sshtest.NewKey().PublicKey()
	for options, refused := range map[string]string{
		`no-agent-forwarding`:                "",
		`from="192.0.2.0/24"`:                "from",
		`no-pty,Expiry-Time="20200101"`:      "Expiry-Time",
		`expiry_time="20200101"`:             "expiry_time",
		`command="whoami"`:                   "command",
		`restrict,verify-required`:           "verify-required",
		`principals="mia"`:                   "principals",
		`no-touch-required="no"`:             "no-touch-required",
		`No-X11-Forwarding,permitopen="a:1"`: "",
		`cert-authority`:                     "cert-authority",
	} {
		path := filepath.Join(t.TempDir(), "admins")
		orFatal(t, os.WriteFile(path, []byte("# moderators\n"+options+" "+string(gossh.MarshalAuthorizedKey(key))), 0o600))
		moderators, err := readModerators(path)
		if moderators.of(key).moderator != (refused == "") {
			t.Errorf("%s: the moderators are %v", options, moderators)
		}
		if refused != "" && (err == nil || !strings.Contains(err.Error(), "line 2: the option "+refused)) {
			t.Errorf("%s: %v", options, err)
		}
	}
}
