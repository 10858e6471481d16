package server_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

var (
	plants = strings.Fields(`rose tulip daisy fern moss cactus bamboo clover nettle thistle poppy lily orchid ivy holly maple birch willow
		cedar spruce wheat barley maize potato tomato carrot onion garlic basil mint thyme sage lavender sunflower dandelion buttercup bluebell
		foxglove heather bracken reed lotus palm banana coconut mango lemon cherry walnut chestnut hazel bramble pumpkin cucumber lettuce
		spinach radish violet jasmine mistletoe`)
	traits = []string{
		"Does it have thorns?", "Is it edible?", "Does it grow in water?", "Is it taller than a person?", "Does it smell sweet?",
		"Is it evergreen?", "Does it climb?", "Are its leaves hairy?", "Does it like shade?", "Is it poisonous?", "Does it bloom in spring?",
		"Is its stem hollow?", "Does it come from Asia?", "Do bees visit it?", "Does it survive frost?", "Has it a bulb?",
	}
)

// A flora has made-up answers: for each plant, a bit for each trait.
type flora map[string]int

// is answers any question that a class's tree can ask.
func (f flora) is(plant, question string) bool {
	if i := slices.Index(traits, question); i >= 0 {
		return f[plant]>>i&1 == 1
	}
	return regexp.MustCompile(`\b` + plant + `\b`).MatchString(question)
}

var (
	aboutOther = regexp.MustCompile(`^About an? (\w+): (.*)`)
	toTell     = regexp.MustCompile(`between an? \w+ and an? (\w+)`)
)

// teach plays until the plant is known. The pupil gets the question slip wrong, if it is asked.
func (f flora) teach(t *testing.T, pupil *sshtest.Client, plant, slip string) {
	s := pupil.Start("animal")
	var tried []string
	for typed := ""; ; {
		said := s.Try(`(?:\? |>> )$`)
		if said == nil || len(tried) > 200 {
			t.Errorf("%s was not taught:\n%s", plant, s.Output())
			return
		}
		prompt := strings.TrimSpace(said[0][strings.LastIndex(said[0], "\n")+1:])
		var yes bool
		switch other := aboutOther.FindStringSubmatch(prompt); {
		case strings.HasSuffix(prompt, "play again?"):
			return
		case strings.HasSuffix(prompt, "What is your plant?"):
			s.Send(plant + "\n")
			continue
		case prompt == ">>":
			rivals := toTell.FindAllStringSubmatch(s.Output(), -1)
			rival := rivals[len(rivals)-1][1]
			typed = "Is it called " + plant + "?"
			if i := slices.IndexFunc(traits, func(q string) bool {
				return f.is(plant, q) != f.is(rival, q) && q != slip && !slices.Contains(tried, q)
			}); i >= 0 {
				typed = traits[i]
			}
			tried = append(tried, typed)
			s.Send(typed + "\n")
			continue
		case strings.HasPrefix(prompt, "Did you mean"):
		case strings.HasPrefix(prompt, "What would the answer be"):
			yes = f.is(plant, typed)
		case other != nil:
			yes = f.is(other[1], other[2])
		default:
			yes = f.is(plant, prompt) != (prompt == slip)
		}
		s.Send(map[bool]string{true: "yes\n", false: "no\n"}[yes])
	}
}

// identify follows a printed key.
func (f flora) identify(key, plant string) string {
	for end := "go to 1"; ; {
		number, goesOn := strings.CutPrefix(end, "go to ")
		if !goesOn {
			return end
		}
		leads := regexp.MustCompile(`(?m)^` + number + `a\. (.*) Yes \.+ (.*)\n.* No \.+ (.*)`).FindStringSubmatch(key)
		if end = leads[3]; f.is(plant, leads[1]) {
			end = leads[2]
		}
	}
}

// This follows docs/classroom.md.
func TestAClassBuildsAKeyToSixtyPlants(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, inClass, with(func(c *wiring.Settings) {
		c.Subject, c.First, c.Offered, c.NoChat = "plant", "rose", []string{"animal", "riddle"}, true
	}))
	f, random := flora{}, rand.New(rand.NewPCG(1, 1))
	for _, plant := range plants {
		f[plant] = random.IntN(1 << len(traits))
	}
	mia := h.dial("mia", moderatorKey)
	class := func(plants []string) {
		var all sync.WaitGroup
		for i, plant := range plants {
			pupil := h.pupil(fmt.Sprint("pupil", i))
			all.Go(func() { f.teach(t, pupil, plant, "") })
		}
		all.Wait()
	}
	class(plants[1:40])
	key, _ := mia.Run("admin export key", "")
	careless, slip := plants[40], regexp.MustCompile(`1a\. (.*) Yes`).FindStringSubmatch(key)[1]
	f.teach(t, h.pupil("careless"), careless, slip)
	class(plants[41:])

	if key, _ = mia.Run("admin export key", ""); f.identify(key, careless) == careless {
		t.Fatalf("the wrong answer to %q did no harm:\n%s", slip, key)
	}
	expectRun(t, mia, "admin teachers", "", 0, "careless +1 lesson: "+careless)
	expectRun(t, mia, fmt.Sprintf("admin answer %s: %s = %s", careless, slip, map[bool]string{true: "yes", false: "no"}[f.is(careless, slip)]), "", 0, "refiled")
	key, _ = mia.Run("admin export key", "")
	for _, plant := range plants {
		if found := f.identify(key, plant); found != plant {
			t.Errorf("the key takes %s for %s", plant, found)
		}
	}
	expectRun(t, mia, "export --format csv", "", 0, "(?m)^"+careless+",")
	expectRun(t, mia, "export --format html", "", 0, careless)
	if t.Log(key); len(plants) != 60 {
		t.Errorf("there are %d plants", len(plants))
	}
}
