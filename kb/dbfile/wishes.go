package dbfile

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"sshgames/internal/text"
	"sshgames/kb/terms"
	"sshgames/kb/wish"
)

type wishRow struct {
	id, at  int64
	address string
	terms.Wish
}

var wishesTable = table[wishRow]{"wishes", "id, question, animal, owner_id, guest, address, trusted, at", 1, func(r *wishRow) []any {
	return []any{&r.id, &r.Question, &r.Animal, &r.ID, &r.Guest, &r.address, &r.Trusted, &r.at}
}}

// LoadWishes reads the wishes, which are no part of the knowledge.
func LoadWishes(ctx context.Context, tx *sql.Tx) (wish.List, error) {
	stored := wish.Changes{}
	err := read(ctx, tx, wishesTable, func(r wishRow) (err error) {
		if !text.Safe(r.Question, text.MaxQuestion+1) {
			return errors.New("a wish is too long or has control characters")
		}
		r.At, stored[r.id] = time.Unix(r.at, 0), &r.Wish
		r.Address, err = parseAddress(r.address)
		return err
	})()
	return wish.Of(stored), err
}

// WriteWishes stores changes to the wishes.
func WriteWishes(ctx context.Context, tx *sql.Tx, changed wish.Changes) error {
	var c changes[wishRow]
	for id, w := range changed {
		if w == nil {
			c.add(wishRow{id: id}, true)
		} else {
			c.add(wishRow{id, w.At.Unix(), addressText(w.Address), *w}, false)
		}
	}
	return wishesTable.write(ctx, tx, c)()
}
