package text_test

import (
	"strings"
	"testing"

	"sshgames/internal/text"
)

func TestCheckYesNoShowsHowToPutIt(t *testing.T) {
	for typed, example := range map[string]string{
		"What colour is it?": "Is it brown?", "How big is it?": "Is it bigger than a cat?", "how many legs": "Does it have four legs?",
		"Where does it live": "Does it live in Africa?", "In which country does it live?": "Does it live in Africa?",
		"What’s its size?": "Is it bigger than a cat?", "When is it awake?": "Does it come out at night?",
		"Is it big or small?": "Is it big?", "Does it live on land or in the water?": "Does it live on land?",
		"it has a horn": "Does it have a horn?", "It has a horn?": "Does it have a horn?", "They are green": "Is it green?",
		"It's green.": "Is it green?", "it can fly": "Can it fly?", "It flies": "Does it fly?", "it catches mice": "Does it catch mice?",
		"My animal lives in trees": "Does it live in trees?", "they eat hay": "Do they eat hay?", "Its neck is long": "Is its tail long?",
	} {
		if err := (text.Subject{}).CheckYesNo(typed); err == nil || !strings.Contains(err.Error(), `"`+example+`"`) {
			t.Errorf("%q: %v, want the example %q", typed, err, example)
		}
	}
}

func TestCheckYesNoPassesQuestionsAndOtherLanguages(t *testing.T) {
	for _, typed := range []string{
		"Does it have fur or hair?", "Is it black or white?", "Is it big or not?", "Can it be big or small?", "Is it either wild or tame?",
		"When it is scared, does it play dead?", "When scared does it play dead", "Where it lives, is it cold?", "How about wings?",
		"What it eats, is it meat?", "It has a horn, doesn't it?", "It barks, right?", "Has it a mane", "Purrs?", "Has stripes?",
		"Whatever the weather, is it out?", "Howls?", "Whale?", "Do you know what it eats?", "Itchy?",
		"¿Vuela?", "Was ist größer, ist es ein Hund?", "Was it alive in 1900?", "Wie een kat?", "Is het groot of klein?",
		"Has visto uno?", "He visto uno?", "He tienes?", "Il a des ailes ?", "它会飞吗？", "Оно летает?", "",
	} {
		if err := (text.Subject{}).CheckYesNo(typed); err != nil {
			t.Errorf("%q: %v", typed, err)
		}
	}
}
