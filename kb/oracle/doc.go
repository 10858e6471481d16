// Package oracle answers typed questions: which known question is meant, what is settled
// about a riddle's animal, and what is worth asking next.
package oracle
