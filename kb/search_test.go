package kb_test

import (
	"testing"

	"sshgames/internal/tools/wildtree"
	"sshgames/kb"
)

// BenchmarkSearch searches 100,000 leaves for what is common, rare and absent.
func BenchmarkSearch(b *testing.B) {
	base := openWith(b, kb.Snapshot{Tree: wildtree.Grow(100_000)})
	for _, query := range []string{"e", "it", "beast 0", "beast 4321", "~", "qx", "no such beast"} {
		b.Run(query, func(b *testing.B) {
			for b.Loop() {
				base.Search(query, 100)
			}
		})
	}
}
