package lore_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sshgames/kb/lore"
	"sshgames/kb/starter"
)

func card(t testing.TB, name string) *lore.Card {
	t.Helper()
	c, ok := lore.Find(name)
	if !ok {
		t.Fatalf("no card for %s", name)
	}
	return c
}

func TestTheAnswerIsToWhatWasTyped(t *testing.T) {
	for animal, questions := range map[string]string{
		"elephant": "does it have teeth=yes|bigger than a dog=yes|smaller than a breadbox=no|is it small=no|is it not a bird=yes|does it weigh more than 2 tons=yes|" +
			"does it have a long trunk and big ears=yes|is it over 6ft tall=yes|does it live longer than 20 years=yes|is it the size of a cat=no|is it bigger than an elephant=no",
		"chicken": "can it walk=yes|can you eat it=yes|do foxes eat it=yes|does it eat foxes=no|can you find it on a farm=yes|does it go cluck=yes|does it say moo=no",
		"hippo":   "is it huge=yes|does it have tusks=yes|does it come out at night=yes|does it live on land and in water=yes",
		"lion": "does it live in the wild=yes|does it live on land=yes|is it real=yes|is it cold blooded=no|is it an omnivore=no|is it a kind of cat=yes|is it related to a tiger=yes|" +
			"is it an african animal=yes|does it live in africa or europe=yes|is it not a bird or a fish=yes|is it a bird, reptile or mammal=yes|is it related to a frog=no",
		"moose":    "does it live in south america=no|does it live in peru=no|does it live in a cold climate=yes|is it a wild animal=yes|is it in the weasel family=no|is it native to north america=yes",
		"rabbit":   "is it a rodent=no|does it like carrots=yes|does it have long ears=yes|are its ears long=yes|does it have a long neck=no",
		"cobra":    "is it harmless=no",
		"pigeon":   "does it make a cooing sound=yes|it flies=yes|is it able to fly=yes",
		"llama":    "does it spit=yes",
		"worm":     "is it eaten by fish=yes|does it eat fish=no|does it have legs=no|is it legless=yes",
		"ant":      "does it have 6 legs=yes|does it have three pairs of legs=yes|more than four legs=yes|does it have 8 legs=no|is it small=yes|can it fit in your hand=yes",
		"horse":    "can u ride it=yes|he has hooves=yes|they eat grass=yes|dose it have a mane=yes|is it faster than a human=yes|does it have four hooves=yes",
		"dragon":   "is it real=no|does it breath fire=yes",
		"penguin":  "is it a bird that can't fly=yes|is it a flightless bird=yes|is it black and white=yes|is it all black=no|fly=no",
		"kangaroo": "does it only live in australia=yes|does it carry its baby in a pouch=yes",
		"capybara": "is it a big rodent=yes|is it the biggest rodent=yes|is it a small rodent=no",
		"tiger":    "is it black all over=no|is it mostly orange=yes|is it mostly white=unknown|does it have long or shaggy hair=unknown|does it have 2 or 4 legs=yes|is it a land animal=yes",
		"panda":    "is it black and white=yes|does it have big or long ears=no",
		"monkey":   "does it have more than four legs or arms=unknown",
		"pig":      "does it spin silk or a web=unknown",
		"cheetah":  "can it run fast=yes",
		"mule":     "is it a mammal=yes|is it a bird=no|does it have a backbone=yes|is it bigger than a cat=yes|is it ugly=unknown",
		"polar bear": "does it start with p=yes|does its name start with a vowel=no|does it end in r=yes|is the first letter before m=no|does its name have two words=yes|" +
			"does its name have more than 9 letters=no|is there an e in its name=yes|does it have the word bear in its name=yes|does it begin with a or b=no",
	} {
		for pair := range strings.SplitSeq(questions, "|") {
			question, want, _ := strings.Cut(pair, "=")
			if got := card(t, animal).Ask(question); got.Answer.String() != want || got.Offer {
				t.Errorf("%s, %q: %+v, want %s", animal, question, got, want)
			}
		}
	}
}

func TestTheEcho(t *testing.T) {
	for typed, want := range map[string]string{
		"smaller than a dog":             "Is it smaller than a dog?",
		"can u ride it":                  "Can you ride it?",
		"DOES YOUR ANIMAL HAVE FEATHRS?": "Does it have feathers?",
		"it lives in africa":             "Does it live in Africa?",
		"its a mammal":                   "Is it a mammal?",
		"has wings":                      "Does it have wings?",
		"wings":                          "Does it have wings?",
		"fly":                            "Does it fly?",
		"insect":                         "Is it an insect?",
		"euglena":                        "Is it a euglena?",
		"4 legs":                         "Does it have 4 legs?",
		"water":                          "Does it live in water?",
		"starts with b":                  "Does its name start with B?",
	} {
		if got := card(t, "cow").Ask(typed); got.Understood != want || got.Offer {
			t.Errorf("%q: %+v, want %q", typed, got, want)
		}
	}
}

func TestWordsThatAreNotAccountedForGetNoFirmAnswer(t *testing.T) {
	for _, typed := range []string{
		"", "?", "is it", "it", "does it have a mortgage", "does it swim in custard", "what does it eat", "is it a tiger economy", "do wizards chase it",
		"does it have a colour in its name", "does it spat", "does it have a tall", "are elephants bigger", "is it bigger than a grudge", "é",
	} {
		if got := card(t, "tiger").Ask(typed); got.Answer != lore.Unknown && !got.Offer {
			t.Errorf("%q: %+v", typed, got)
		}
	}
	want := lore.Reply{Understood: "Does it lay eggs?", Answer: lore.Yes, Offer: true}
	if got := card(t, "duck").Ask("does it lay eggs for breakfast television"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestReadingDoesNotDependOnTheAnimal(t *testing.T) {
	words := strings.Fields(`is does can it it its a the not and or with that in have eat live eaten by than bigger more only like you 4 1.5 legs kg long big
		black tail fur fly swim fish dog bird africa water family name start letter b word feathrs xyzzy é 's look related make sound of`)
	riddles := lore.Riddles()
	rapid.Check(t, func(r *rapid.T) {
		start := rapid.SampledFrom([]string{"", "is it ", "does it ", "does it have "}).Draw(r, "start")
		typed := start + strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 6).Draw(r, "words"), " ")
		c := card(t, rapid.SampledFrom(riddles).Draw(r, "animal"))
		got, blank := c.Ask(typed), lore.Named("zzz").Ask(typed)
		if got.Understood != blank.Understood || got.Offer != blank.Offer {
			r.Fatalf("%q: %+v, but with no card %+v", typed, got, blank)
		}
		if blank.Answer != lore.Unknown && !strings.Contains(blank.Understood, "its name") {
			r.Fatalf("%q: a bare name answers %+v", typed, blank)
		}
		if again := c.Ask(got.Understood); got.Offer && (again.Offer || again.Answer != got.Answer) {
			r.Fatalf("%q: offered %+v, which gives %+v", typed, got, again)
		}
	})
}

func TestTextbookQuestions(t *testing.T) {
	// Each question has animals for which it is a yes, and animals for which it is a no.
	textbook := map[string][2]string{
		"does it feed its young milk|does it produce milk|does it nurse its babies|is it a mammal":   {"cow,bat,whale,platypus,mouse", "duck,frog,shark,bee"},
		"does it have a backbone|is it a vertebrate|does it have a spine|does it have a spinal cord": {"cat,owl,salmon,snake,frog", "ant,octopus,worm,jellyfish"},
		"is it an invertebrate|does it lack a backbone":                                              {"crab,snail,spider", "horse,tuna"},
		"does it breathe air|does it have lungs|does it breathe with lungs":                          {"dolphin,eagle,turtle,dog", "tuna,shark,starfish"},
		"does it have gills|can it breathe underwater|does it breathe through gills":                 {"goldfish,shark,lobster", "whale,penguin,crocodile,cat"},
		"does it have teeth|has it got teeth":                                                        {"horse,shark,crocodile,rat", "chicken,butterfly,turtle,worm"},
		"does it have legs|does it have any legs":                                                    {"pig,crow,spider,frog", "snake,whale,salmon,slug"},
		"does it have four legs|is it four legged|is it a quadruped|does it walk on four legs":       {"dog,cow,lizard", "ostrich,ant,cobra,human"},
		"does it have two legs|is it a biped|does it walk on two legs":                               {"human,emu,chicken", "sheep,eel,crab"},
		"does it have fins":                 {"tuna,shark,goldfish", "cat,crow,worm"},
		"is it venomous|does it have venom": {"cobra,scorpion,black widow", "rabbit,python,dove"},
		"does it lay eggs|does it hatch from an egg|do its babies hatch from eggs":                   {"duck,platypus,frog,ant", "dog,whale,bat"},
		"does it give birth to live young|does it have live babies":                                  {"cat,dolphin,horse", "owl,bee,turtle"},
		"is it warm blooded|is it warm-blooded":                                                      {"pig,swan,orca", "lizard,toad,wasp,salmon"},
		"does it have feathers|is it a bird|is it covered in feathers|does it have a beak and wings": {"penguin,emu,robin", "bat,moth,fox"},
		"does it have fur|does it have hair|is it furry":                                             {"bear,mouse,otter", "frog,tuna,crow"},
		"does it have scales|is it scaly":                                                            {"snake,goldfish,iguana", "frog,dog,octopus"},
		"can it fly|is it airborne|is it able to fly":                                                {"bat,bee,eagle", "ostrich,pig,spider"},
		"does it have a tail": {"dog,lizard,salmon", "gorilla,frog,spider"},
		"does it live in water|is it aquatic|does it live underwater":                                             {"shark,octopus,whale", "camel,sparrow,ant"},
		"is it a carnivore|does it eat meat|is it a predator|does it eat other animals|does it hunt":              {"lion,eagle,shark", "cow,rabbit,butterfly"},
		"is it a herbivore|does it eat plants|is it a vegetarian":                                                 {"horse,koala,giraffe", "tiger,cobra,owl"},
		"does it have an exoskeleton|is it an arthropod":                                                          {"beetle,crab,scorpion", "worm,turtle,cat"},
		"does it have eyes|can it see|does it have a brain|does it have a head|does it have a heart":              {"cat,tuna,bee,octopus", "sponge,coral"},
		"is it alive|does it breathe|does it move|does it reproduce|is it an animal|does it need food|is it real": {"cat,tuna,bee", ""},
	}
	for questions, animals := range textbook {
		for question := range strings.SplitSeq(questions, "|") {
			for i, want := range []lore.Answer{lore.Yes, lore.No} {
				for _, animal := range strings.FieldsFunc(animals[i], func(r rune) bool { return r == ',' }) {
					if got := card(t, animal).Ask(question); got.Answer != want || got.Offer {
						t.Errorf("%s, %q: %+v, want %s", animal, question, got, want)
					}
				}
			}
			read := lore.Read(question)
			for _, animal := range lore.Riddles() {
				if card(t, animal).Answer(read) == lore.Unknown {
					t.Errorf("%q is not answered for %s", question, animal)
					break
				}
			}
		}
	}
}

func TestEveryBuiltInAnimalHasACard(t *testing.T) {
	snapshot, err := starter.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, a := range snapshot.Animals {
		names = append(names, card(t, a.Name).Name)
	}
	for _, name := range lore.Riddles() {
		if !slices.Contains(names, name) {
			t.Errorf("%s is not built in", name)
		}
	}
}

func TestACardShowsWhatIsParticular(t *testing.T) {
	lines := card(t, "Zebra").Lines()
	for label, want := range map[string]string{"Kind": "mammal", "Size": "kg", "Legs": "4", "Has": "stripes", "Lives in": "africa"} {
		if !slices.ContainsFunc(lines, func(l lore.Line) bool { return l.Label == label && strings.Contains(strings.ToLower(l.Text), want) }) {
			t.Errorf("no %s with %q in %q", label, want, lines)
		}
	}
	if lines := lore.Named("gruffalo").Lines(); lines != nil {
		t.Errorf("a bare name shows %q", lines)
	}
}

func TestWhatTwoAnimalsShare(t *testing.T) {
	for _, c := range [][3]string{
		{"beaver", "rat", "both are rodents"}, {"eagle", "hawk", "both are birds of prey"}, {"lion", "cat", "both are in the cat family"},
		{"cow", "bat", "both are mammals"}, {"duck", "swan", "both are waterfowl"}, {"cow", "ant", ""},
	} {
		if got := card(t, c[0]).Shares(card(t, c[1])); got != c[2] {
			t.Errorf("%s and %s: %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func BenchmarkAsk(b *testing.B) {
	lion := card(b, "lion")
	for name, typed := range map[string]string{
		"plain":       "does it have teeth",
		"typo":        "does it have feathrs",
		"superlative": "is it the biggest mammal",
		"longest":     "is it small brown black fast cute wild shy quiet soft furry smart strong social slimy or loud with fly",
		"unreadable":  "is it a small brown bird that lives in the forest and has a long tail with spots for show",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				lore.ForgetQuestions()
				lion.Ask(typed)
			}
		})
	}
}
