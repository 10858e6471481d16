package settings

import (
	"testing"
	"time"
)

func TestCheckNamesANumberOutOfRange(t *testing.T) {
	for want, change := range map[string]func(*Flags){
		"": func(f *Flags) { f.KeepAlive, f.BackupEvery, f.MaxPlayers, f.WorkPerAddress = 0, 0, 0, 0 },
		"--max-conns-per-address must be more than zero": func(f *Flags) { f.MaxConnsPerAddress = 0 },
		"--write-timeout must be more than zero":         func(f *Flags) { f.WriteTimeout = -time.Second },
		"--backup-every must not be negative":            func(f *Flags) { f.BackupEvery = -time.Hour },
	} {
		flags, got := Defaults(), ""
		change(&flags)
		if err := flags.Check(); err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
