package visit

import "context"

type records struct{}

func (a *Arcade) openRecords(context.Context) error { return nil }

func (a *Arcade) closeRecords() error { return nil }
