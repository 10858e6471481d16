package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

func checkPace(d, keyEvery time.Duration) error {
	if keyEvery < time.Millisecond || d < keyEvery {
		return errors.New("--key-every must be at least 1ms, and --time at least as long")
	}
	return nil
}

// choose returns the items with the wanted names, or all if none is wanted.
func choose[T any](all []T, wanted []string, nameOf func(T) string) (chosen []T, err error) {
	if len(wanted) == 0 {
		return all, nil
	}
	var names []string
	for _, item := range all {
		names = append(names, nameOf(item))
	}
	for _, name := range wanted {
		i := slices.Index(names, name)
		if i < 0 {
			return nil, fmt.Errorf("%q is not one of %s", name, strings.Join(names, ", "))
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}
