// Package graft joins two knowledge bases, as snapshots.
package graft
