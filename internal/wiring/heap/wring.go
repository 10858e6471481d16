package heap

// Wring is [Squeeze] for an import, which holds a table's facts twice at its peak.
func Wring() { allowGarbage(10) }
