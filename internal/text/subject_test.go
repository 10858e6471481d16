package text

import "testing"

func TestSubjectsComeOutInEveryForm(t *testing.T) {
	const wording = "An animal, an animal's, animals. Animals: --animal ANIMAL"
	for noun, want := range map[string]string{
		"Animal":            wording,
		"a plant":           "A plant, a plant's, plants. Plants: --animal PLANT",
		"element":           "An element, an element's, elements. Elements: --animal ELEMENT",
		"historical figure": "A historical figure, a historical figure's, historical figures. Historical figures: --animal HISTORICAL-FIGURE",
		"farm animal":       "A farm animal, a farm animal's, farm animals. Farm animals: --animal FARM-ANIMAL",
	} {
		if s, err := NewSubject(noun, false); err != nil || s.Say(wording) != want {
			t.Errorf("%s: %q, %v", noun, s.Say(wording), err)
		}
	}
	for _, noun := range []string{"", "100%", "plant, or %s", "a noun that is far too long for a menu"} {
		if s, err := NewSubject(noun, false); err == nil {
			t.Errorf("%q is taken as %+v", noun, s)
		}
	}
}

func TestPlurals(t *testing.T) {
	for one, many := range map[string]string{
		"species": "species", "cactus": "cacti", "person": "people", "famous person": "famous people", "country": "countries",
		"leaf": "leaves", "woman": "women", "Roman": "Romans", "monarch": "monarchs", "church": "churches", "toy": "toys",
		"virus": "viruses", "work of art": "works of art", "bacterium": "bacteria", "volcano": "volcanoes", "tree": "trees",
	} {
		if got := Plural(one); got != many {
			t.Errorf("%s: got %s, want %s", one, got, many)
		}
	}
}
