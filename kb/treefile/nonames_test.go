package treefile

import (
	"errors"
	"strings"
	"testing"
)

func TestTableWithoutNamesSaysThatItNeedsThem(t *testing.T) {
	for _, content := range []string{
		"Animal,Does it hop?,feathers\n,yes,no\n,no,yes\n",
		"Does it hop?,feathers,legs\nyes,no,4\nno,yes,2\n",
		"Does it hop?;feathers\nyes;no\nno;yes\n",
	} {
		_, err := plainly.Read(strings.NewReader(content))
		if !errors.Is(err, errNoNames) || !strings.HasPrefix(err.Error(), "line 1: ") {
			t.Errorf("%q gave %v", content, err)
		}
	}
}
