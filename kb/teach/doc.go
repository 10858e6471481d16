// Package teach decides where a lesson puts its animal, so that the tree states only what
// somebody said. It makes a plan, and changes nothing.
package teach
