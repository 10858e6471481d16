package sqlitedb

import (
	"context"
	"database/sql/driver"
	"errors"

	"modernc.org/sqlite"
)

// A connector is the URI of a database. Its connections keep the statements that they have
// run, since SQLite takes longer to prepare most statements than to run them.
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
)

func (c *conn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	s, err := c.keep(ctx, query, args)
	if err != nil {
		return nil, err
	}
	return s.ExecContext(ctx, args)
}

func (c *conn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	s, err := c.keep(ctx, query, args)
	if err != nil {
		return nil, err
	}
	return s.QueryContext(ctx, args)
}

// keep leaves statements without arguments, such as scripts and pragmas, to database/sql.
func (c *conn) keep(ctx context.Context, query string, args []driver.NamedValue) (statement, error) {
	if len(args) == 0 {
		return nil, driver.ErrSkip
	}
	if c.kept[query] == nil {
		s, err := c.PrepareContext(ctx, query)
		if err != nil {
			return nil, err
		}
		c.kept[query] = s.(statement)
	}
	return c.kept[query], nil
}

func (c *conn) Close() (err error) {
	for _, s := range c.kept {
		err = errors.Join(err, s.Close())
	}
	return errors.Join(err, c.sqliteConn.Close())
}
