package oracle

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"io"
	"sync"
)

// glossaries holds the latest few by their content, so that riddles which begin or are
// restored together share one, with its index.
var glossaries = struct {
	sync.Mutex
	bySum map[[sha256.Size]byte]*Glossary
}{bySum: map[[sha256.Size]byte]*Glossary{}}

const glossariesKept = 16

func (c glossaryContent) shared() *Glossary {
	// Neither JSON nor a buffer refuses any of this.
	plain, _ := json.Marshal(c)
	sum := sha256.Sum256(plain)
	glossaries.Lock()
	defer glossaries.Unlock()
	if g := glossaries.bySum[sum]; g != nil {
		return g
	}
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, _ = w.Write(plain)
	_ = w.Close()
	packed, _ := json.Marshal(zipped.Bytes())
	if len(glossaries.bySum) == glossariesKept {
		clear(glossaries.bySum)
	}
	glossaries.bySum[sum] = newGlossary(c, packed)
	return glossaries.bySum[sum]
}

// MarshalJSON returns the glossary, compressed.
func (g *Glossary) MarshalJSON() ([]byte, error) { return g.packed, nil }

// UnmarshalJSON reads what MarshalJSON wrote.
func (g *Glossary) UnmarshalJSON(packed []byte) error {
	var zipped []byte
	if err := json.Unmarshal(packed, &zipped); err != nil {
		return err
	}
	r, err := gzip.NewReader(bytes.NewReader(zipped))
	if err != nil {
		return err
	}
	plain, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	var c glossaryContent
	if err := json.Unmarshal(plain, &c); err != nil {
		return err
	}
	*g = *c.shared()
	return nil
}
