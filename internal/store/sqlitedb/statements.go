package sqlitedb

import (
	"context"
	"database/sql/driver"
	"errors"

	"modernc.org/sqlite"
)

// A connector is the URI of a database. Its connections keep the statements that they have
// run, since SQLite takes longer to prepare most statements than to run them. So the
// text of a statement must not vary with its data.
type connector string

func (uri connector) Driver() driver.Driver { return &sqlite.Driver{} }

func (uri connector) Connect(context.Context) (driver.Conn, error) {
	opened, err := uri.Driver().Open(string(uri))
	if err != nil {
		return nil, err
	}
	return &conn{opened.(sqliteConn), map[string]statement{}}, nil
}

type (
	conn struct {
		sqliteConn
		kept map[string]statement
	}
	// sqliteConn lacks the driver's Exec and Query, so that database/sql prepares every statement.
	sqliteConn interface {
		driver.Conn
		driver.ConnBeginTx
		driver.ConnPrepareContext
		driver.Pinger
		driver.SessionResetter
		driver.Validator
	}
	statement interface {
		driver.Stmt
		driver.StmtExecContext
		driver.StmtQueryContext
	}
	// A lent statement closes with its connection.
	lent struct{ statement }
)

func (c *conn) PrepareContext(ctx context.Context, query string) (driver.Stmt, error) {
	if c.kept[query] == nil {
		s, err := c.sqliteConn.PrepareContext(ctx, query)
		if err != nil {
			return nil, err
		}
		c.kept[query] = s.(statement)
	}
	return lent{c.kept[query]}, nil
}

func (lent) Close() error { return nil }

func (c *conn) Close() (err error) {
	for _, s := range c.kept {
		err = errors.Join(err, s.Close())
	}
	return errors.Join(err, c.sqliteConn.Close())
}
