package server_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

func about(subject, first string) option {
	return with(func(c *wiring.Settings) { c.Subject, c.First, c.Guesses = subject, first, 1 })
}

var (
	// commandNames are the places where "animal" is a name, whatever the subject.
	commandNames = regexp.MustCompile(`(?m)^ +(admin )?animal |--animal|is "animal"|animal\.db|, animal, |Usage: (admin )?animal`)
	ofAnimals    = regexp.MustCompile(`(?im)^.*(animal|starter|built-in|it fly|\bbirds?\b).*$`)
)

func expectNoAnimals(t *testing.T, said string) {
	t.Helper()
	for _, line := range ofAnimals.FindAllString(commandNames.ReplaceAllString(said, ""), -1) {
		t.Errorf("it says: %s", line)
	}
}

// sheetOf has sixteen rows, which four questions tell apart. The last rows have these names.
func sheetOf(heading string, names ...string) string {
	sheet := heading + ",Is it tall?,Is it red?,Is it from Asia?,Is it famous?\n"
	for i := range 16 {
		name := fmt.Sprint("Herb ", i)
		if 15-i < len(names) {
			name = names[15-i]
		}
		sheet += fmt.Sprintf("%s,%d,%d,%d,%d\n", name, i&1, i>>1&1, i>>2&1, i>>3&1)
	}
	return sheet
}

// A talker runs commands, and lets none of them speak of animals.
func talker(t *testing.T, c *sshtest.Client) func(command, input, pattern string) []string {
	return func(command, input, pattern string) []string {
		t.Helper()
		said, _ := c.Run(command, input)
		expectNoAnimals(t, said)
		match := regexp.MustCompile("(?s)" + pattern).FindStringSubmatch(said)
		if match == nil {
			t.Fatalf("%s: no %q in:\n%s", command, pattern, said)
		}
		return match
	}
}

func TestLineModeSpeaksOfPlants(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, trusted, about("plant", "rose"))
	mia, ada := talker(t, h.dial("mia", moderatorKey)), talker(t, h.player("ada"))
	ada("riddle", "", "too few plants")
	ada("animal", "n\nyes\nan oak\nwhat colour is it\nDoes it have acorns\ny\nn\n",
		`I know 1 plant,.*Think of a plant,.*Is your plant a rose\?.*What is your plant\?.*name of a plant.*between an oak and a rose`)
	mia("animal", "y\nreport\ny\nn\n", `Is your plant an oak\?.*Reported this plant.*I learned the oak from ada`)
	mia("admin import", sheetOf("Plant", "cardinal", "crane"), "added 16 plants")
	for command, pattern := range map[string]string{
		"": "Plant. Think of a plant", "help": "--animal PLANT", "rules": "well-known plant", "rules plant": "Tell me your plant", "rules animal": "^Plant ",
		"stats": "Plants: +18", "top": "Most plants taught", "profile": "Plants: +1 taught", "whoami": "taught me 1 plant", "forget": "1 plant taught",
		"inbox": ".", "lobby": "online", "tree": "oak", "challenge riddle --animal": "needs a plant", "challenge riddle --animal lion": "no plant called",
		"about lion": "no plant", "about cardinal": "^Cardinal\n[^\n]*\n$", "about cardinal: does it have feathers": "I don't know",
		"about cardinal: is it black": "I don't know", "about cardinal: is your plant a crane": `^Is it a crane\? No(\.|, but close!)\n$`,
	} {
		ada(command, "", pattern)
	}
	for command, pattern := range map[string]string{
		"help": "remove a plant", "reports": `the plant "oak"`, "lessons": "oak", "animal lion": "no plant", "remove lion": "no plant",
		"rename oak = rose": "already a plant", "alias rose = oak": "finds the plant", "unalias fern": "any plant", "unkind oak": "no other plant",
		"answer lion: Is it red? = yes": "plant", "export key": "Key to 18 plants", "export csv": "Plant,", "log": "16 plants",
	} {
		mia("admin "+command, "", pattern)
	}
	expectRun(t, h.dial("mia", moderatorKey), "admin starter", "", 1, "about plants, and the starter has none")

	ada("riddle", "hint\nask 1\nguess lion\ngive up\nn\n", `thinking of a plant.*1\. Is it [a-zA-Z ]+\? (Yes|No)\..*no plant of that name.*16 plants at the start`)
	code := mia("challenge riddle ada --animal cardinal", "", `Code: (\S+)`)[1]
	mia("join "+code, "", "chose that plant")
	ada("join "+code, "does it have feathers\nis it red\nguess cardinal\nn\n", `I don't know.*1\. Is it red\? Yes.*It was a cardinal`)
}

func TestScreensSpeakOfPlants(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, trusted, about("plant", "rose"))
	mia := h.dial("mia", moderatorKey)
	tour := func(command string, keysAndPatterns ...string) {
		t.Helper()
		s := mia.Open(command, 100, 40)
		for i := 0; i < len(keysAndPatterns); i += 2 {
			s.Press(keysAndPatterns[i], keysAndPatterns[i+1])
			expectNoAnimals(t, s.Text())
		}
	}
	const down = "\x1b[B"
	tour("animal", "", `Is your plant a rose\?`, "n", `What is your plant\?`, "oak\r", "between an oak", "Is it woody\r", "for an oak", "y", "Shall I learn", "\r", "Thank you")
	tour("animal", "", "Is it woody", "y", `Is your plant an oak\?`, "y", "I learned the oak")
	talker(t, mia)("admin import", sheetOf("Plant", "cardinal"), "added 16 plants")
	tour("tree", "", "18 plants", "/", "part of a plant")
	tour("riddle", "", "thinking of a plant", "\r", "a question or a plant", "is it red\r", "Question 2", "give up\r", "Plants left")
	tour("", "", "Plant", down, "same plant for everybody", down+down, "Think of a plant", "?", "Rules", "l", "well-known plant",
		"q", "Your profile", down+"\r", "Challenge friends", down+"\r", "Plant: +a surprise", "a", "Which plant")
	tour("", "", "Plant", strings.Repeat(down, 6)+"\r", `\[Record\]`, "\t\t", `\[Plants\]`)
	tour("", "", "Plant", strings.Repeat(down, 7)+"\r", "Leaderboards")
}

func TestProperNamesStayWholeAndTakeNoArticle(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, trusted, about("historical figure", "Henry VIII"))
	talker(t, h.player("ada"))("animal", "n\nAn Lushan\nDid he lead a revolt\ny\nn\n",
		`Is your historical figure Henry VIII\?.*between An Lushan and Henry VIII:.*be for An Lushan\?.*tell An Lushan from Henry VIII`)

	h.stop()
	h.config.Subject, h.config.First = "", ""
	h = start(t, h.config)
	mia, bob := talker(t, h.dial("mia", moderatorKey)), talker(t, h.player("bob"))
	bob("animal", "y\ny\nn\n", `I know 2 historical figures.*Is your historical figure An Lushan\?.*I learned An Lushan from ada`)
	mia("admin import", sheetOf("Historical figure", "The Black Prince", "Eagle"), "added 16 historical figures")
	mia("admin rename Henry VIII = A Tudor", "", `to "A Tudor"`)
	code := mia("challenge riddle bob --animal The Black Prince", "", `Code: (\S+)`)[1]
	bob("join "+code, "An Lushan\nguess Eagle\nis it the black prince\nn\n", `1\. Is it An Lushan\? No.*2\. Is it Eagle\? No.*It was The Black Prince\.`)
}
