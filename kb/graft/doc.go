// Package graft joins two knowledge bases, as snapshots, and brings built-in facts up to date.
package graft
