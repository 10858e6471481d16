// Package trust counts finished games as evidence, as far as their players can be believed.
package trust
