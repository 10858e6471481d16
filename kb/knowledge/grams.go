package knowledge

import (
	"iter"
	"math/bits"
	"slices"
)

// A gramIndex finds the texts that may contain a query, without reading any. A gram
// is a run of up to three bytes. Each text has a Bloom filter of its grams, and the
// filters of 64 texts lie crosswise in a block, so one word tests a bit of them all.
//
// Nothing is ever taken out: a text that has changed merely matches more often.
type gramIndex struct {
	blocks []*gramBlock
	texts  int
}

const (
	longestGram = 3
	filterLog   = 10
)

type gramBlock [1 << filterLog]uint64

// indexGrams indexes the keys of all animals and questions.
func (k *Knowledge) indexGrams() {
	k.animalGrams, k.questionGrams = new(gramIndex), new(gramIndex)
	for _, a := range k.Animals {
		k.animalGrams.add(a.Index, a.Key)
	}
	for _, q := range k.Questions {
		k.questionGrams.add(q.Index, q.Key)
	}
}

// filterBits yields two bits of a filter for each gram of s.
func filterBits(s string) iter.Seq[uint16] {
	return func(yield func(uint16) bool) {
		for start := range len(s) {
			gram := uint64(1)
			for i := start; i < min(start+longestGram, len(s)); i++ {
				gram = gram<<8 | uint64(s[i])
				const golden = 0x9e3779b97f4a7c15
				hash := gram * golden
				hash = (hash ^ hash>>32) * golden
				if !yield(uint16(hash>>(64-filterLog))) || !yield(uint16(hash<<filterLog>>(64-filterLog))) {
					return
				}
			}
		}
	}
}

// gramsOf returns the bits that a text's filter has if the text contains query.
func gramsOf(query string) []uint16 { return slices.Compact(slices.Sorted(filterBits(query))) }

// add notes the text that has a number. A nil index takes nothing.
func (x *gramIndex) add(number int32, text string) {
	if x == nil {
		return
	}
	for int(number/64) >= len(x.blocks) {
		x.blocks = append(x.blocks, new(gramBlock))
	}
	block, own := x.blocks[number/64], uint64(1)<<(number%64)
	for bit := range filterBits(text) {
		block[bit] |= own
	}
	x.texts = max(x.texts, int(number)+1)
}

// candidates yields, in order, the numbers of the texts whose filters have all the bits.
func (x *gramIndex) candidates(grams []uint16) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, block := range x.blocks {
			left := ^uint64(0)
			for j := 0; j < len(grams) && left != 0; j++ {
				left &= block[grams[j]]
			}
			for ; left != 0; left &= left - 1 {
				number := 64*i + bits.TrailingZeros64(left)
				if number >= x.texts || !yield(number) {
					return
				}
			}
		}
	}
}
