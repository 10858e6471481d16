package wiring

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"sshgames/internal/front"
	"sshgames/internal/visit"
)

// chooseGames leaves out those that --games does not name.
func (s *Service) chooseGames() error {
	var keys []string
	var offered []front.Game
	for _, game := range s.settings.Games {
		keys = append(keys, game.Kind.Key)
		if len(s.settings.Offered) == 0 || slices.Contains(s.settings.Offered, game.Kind.Key) {
			offered = append(offered, game)
		} else {
			s.withheld = append(s.withheld, game.Kind)
		}
	}
	for _, key := range s.settings.Offered {
		if !slices.Contains(keys, key) {
			return fmt.Errorf("--games: there is no game %q; there are %s", key, strings.Join(keys, ", "))
		}
	}
	s.settings.Games = offered
	return nil
}

// openGames builds the arcade on the stores, and puts it behind the server.
func (s *Service) openGames() (err error) {
	c := s.settings
	s.games, err = visit.Open(context.Background(), visit.Config{
		Play: c.Play, Games: front.Kinds(c.Games), Withheld: s.withheld, Luck: c.Luck,
		Animals: s.animals, Players: s.players, Folder: s.dir, Filter: s.filter, Metrics: s.metrics, Log: s.log, Motd: &s.motd,
	})
	if err != nil {
		return err
	}
	s.closers = append(s.closers, s.games.Close)
	s.metrics.Gauge("players_online", "Different players in a menu or a game.", func() int { online, _ := s.games.Counts(); return online })
	s.metrics.Gauge("players_registered", "Players ever registered, deleted ones included.", s.players.Registered)
	s.metrics.Gauge("tables", "Tables open.", func() int { _, tables := s.games.Counts(); return tables })
	s.metrics.Gauge("animals", "Animals known.", func() int { return s.animals.Stats().Animals })
	started := time.Now()
	s.metrics.Gauge("last_backup_age_seconds", "Time since the last full backup, or else since the start.", func() int { return s.backupAge(started) })
	s.metrics.Gauge("open_reports", "Reports that no moderator has dismissed.", func() int { n, _ := s.players.OpenReports(context.Background()); return n })
	s.metrics.Gauge("unsaved_animal_games", "Animal games whose counts have not reached the disk.", s.animals.Unsaved)
	return s.server.Prepare(s.keys, front.Handler(s.games, c.Games, s.dir.Losses))
}
