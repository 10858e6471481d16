package sqlitedb

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"strings"
)

// maxKept is more than the statements that either store writes with.
const maxKept = 200

// A keeper makes connections that keep their statements prepared. Parsing a short
// statement costs SQLite more than running it, and database/sql would parse it each time.
type keeper struct{ driver.Connector }

// A preparer is a connection without the driver's shortcuts, so that every statement
// passes through PrepareContext.
type preparer interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.SessionResetter
	driver.Validator
}

type statement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

func (k keeper) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := k.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	p, ok := conn.(preparer)
	if !ok {
		return nil, errors.Join(fmt.Errorf("a %T cannot keep statements", conn), conn.Close())
	}
	return &keepingConn{p, map[string]*keptStatement{}}, nil
}

// A keepingConn is used by one goroutine at a time, as database/sql promises.
type keepingConn struct {
	preparer
	kept map[string]*keptStatement
}

// A keptStatement is lent out by PrepareContext, and given back by Close.
type keptStatement struct {
	statement
	lent bool
}

func (s *keptStatement) Close() error {
	s.lent = false
	return nil
}

func (c *keepingConn) PrepareContext(ctx context.Context, query string) (driver.Stmt, error) {
	kept := c.kept[query]
	if kept != nil && !kept.lent {
		kept.lent = true
		return kept, nil
	}
	prepared, err := c.preparer.PrepareContext(ctx, query)
	// One without parameters may be a pragma, which does its work while it is parsed.
	if s, ok := prepared.(statement); ok && err == nil && kept == nil && len(c.kept) < maxKept && strings.Contains(query, "?") {
		c.kept[query] = &keptStatement{s, true}
		return c.kept[query], nil
	}
	return prepared, err
}

func (c *keepingConn) Close() (err error) {
	for _, s := range c.kept {
		err = errors.Join(err, s.statement.Close())
	}
	return errors.Join(err, c.preparer.Close())
}
