package wiring

import (
	"context"

	"sshgames/internal/store/datadir"
	"sshgames/kb"
	"sshgames/kb/treefile"
)

// wordQuestions gives stand-ins to the wordless questions that an older import let
// through. A disk that refuses is no reason not to serve.
func (s *Service) wordQuestions(ctx context.Context, dir datadir.Dir) {
	if !s.animals.HasWordlessQuestion() {
		return
	}
	backup, err := dir.TakeBackup(ctx, datadir.BeforeWording, datadir.Animals)
	if err == nil {
		err = s.animals.Rewrite(func(tree *kb.Snapshot) error {
			treefile.StandIn(tree)
			return nil
		})
	}
	if err != nil {
		s.log.Error("cannot replace the questions that have no words", "error", err)
		return
	}
	s.log.Warn("questions that had no words now name the animals under them", "backup", backup.Animals())
}
