package treefile

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
)

func TestAnotherScriptIsNotTakenForWindows1252(t *testing.T) {
	for file, in := range map[string]encoding.Encoding{
		"Q:Оно прыгает?\nA:лягушка\nA:собака\n":          charmap.Windows1251,
		"Q:Πηδάει;\nA:βάτραχος\nA:σκύλος\n":              charmap.Windows1253,
		"Q:はねますか\nA:かえる\nA:いぬ\n":                         japanese.ShiftJIS,
		"Q:Hüpft es ————————————?\nA:Kröte\nA:Größe\n":   charmap.Windows1252,
		"Q:Tem coração e ações?\nA:cação\nA:pääskynen\n": charmap.Windows1252,
	} {
		encoded, err := in.NewEncoder().String(file)
		if err != nil {
			t.Fatal(err)
		}
		_, err = plainly.Read(strings.NewReader(encoded))
		if western := in == charmap.Windows1252; western && err != nil || !western && !errors.Is(err, errOtherScript) {
			t.Errorf("%q: got %v", file, err)
		}
	}
}
