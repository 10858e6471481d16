// Package oracle answers typed questions about an animal, from its card and from the tree's
// evidence. It also knows which animals are fit for a riddle, and what is worth asking next.
package oracle
