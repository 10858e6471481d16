package players

import (
	"context"
	"database/sql"
	"errors"
)

// AdoptCertificate hands the player whom an earlier release registered under a
// certificate's fingerprint to the key inside it. If that key has another player,
// the two stay apart, and it reports that the certificate still logs in as its own.
// That is never a way around a ban on the key's player.
func (s *Store) AdoptCertificate(ctx context.Context, certificate, key string) (apart bool, err error) {
	switch _, err := s.ByKey(ctx, certificate); {
	case errors.Is(err, ErrUnknown):
		return false, nil
	case err != nil:
		return false, err
	}
	err = s.db.Update(ctx, func(tx *sql.Tx) error {
		err := run(ctx, tx,
			do(`UPDATE OR IGNORE keys SET fingerprint = ?2 WHERE fingerprint = ?1`, certificate, key),
			do(`DELETE FROM keys WHERE fingerprint = ?1 AND player_id = (SELECT player_id FROM keys WHERE fingerprint = ?2)`, certificate, key))
		if err != nil {
			return err
		}
		return tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM keys WHERE fingerprint = ?1)
			AND NOT EXISTS (SELECT 1 FROM keys JOIN bans ON target = player_id WHERE fingerprint = ?2)`, certificate, key).Scan(&apart)
	})
	return apart && err == nil, err
}
