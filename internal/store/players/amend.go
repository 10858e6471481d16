package players

import "context"

// AmendPuzzle replaces a puzzle that is stored.
func (s *Store) AmendPuzzle(ctx context.Context, game, name string, data []byte) error {
	return s.change(ctx, do(`UPDATE puzzles SET data = ? WHERE game = ? AND name = ?`, data, game, name))
}
