// Package terms has the plain values in which callers and the packages under kb speak of
// animals, questions and games. None of them points into a knowledge base.
package terms
