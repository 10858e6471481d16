package knowledge

import "fmt"

// Batch returns the question of the batch that has a number, for a tree that is not built yet.
func Batch(n int) string { return fmt.Sprint(batchPrefix, n, "?") }
