package treefile

import (
	"regexp"
	"strings"

	"sshgames/internal/text"
)

// The words that headings are known by.
const (
	verbs = `fly|swim|hop|jump|climb|run|walk|crawl|dig|burrow|bark|purr|roar|sing|talk|sting|bite|hunt|graze|live|` +
		`lay|eat|breathe|hibernate|migrate|give|make|produce|build|sleep|move|hatch|spin|need|drink`
	kinds = `mammal|bird|fish|reptile|pet|predator|carnivore|herbivore|vertebrate|rodent|primate|farm animal`
	part  = `tail|beak|shell|backbone|trunk|mane|pouch|horn|neck`
	parts = `fur|hair|wool|teeth|feathers|wings|legs|fins|scales|gills|lungs|horns|claws|hooves|feet|` +
		`stripes|spots|whiskers|tusks|antlers|antennae|tentacles|ears|eyes`
	adjectives = `big|small|large|tiny|tall|fast|slow|wild|tame|furry|hairy|striped|spotted|toothed|extinct|` +
		`domestic|domesticated|aquatic|airborne|nocturnal|venomous|poisonous|dangerous|` +
		`\w+vorous|\w+[ -]blooded|\w+er than .+|black|white|brown|green|grey|gray`
)

// phrasings turn an English heading in lower case into a question. The first that fits holds.
var phrasings = []struct {
	heading  *regexp.Regexp
	question string
}{
	{regexp.MustCompile(`^(?:has |have )?((?:long |short |big )?(?:` + part + `))$`), "Does it have a $1"},
	{regexp.MustCompile(`^(?:has|have) (.+)`), "Does it have $1"},
	{regexp.MustCompile(`^(?:is )?(?:an? )?(` + kinds + `)$`), "Is it a $1"},
	{regexp.MustCompile(`^(?:is )?(?:an? )?(insect|amphibian|omnivore|invertebrate)$`), "Is it an $1"},
	{regexp.MustCompile(`^(is|can|does) (.+)`), "$1 it $2"},
	{regexp.MustCompile(`^flies( .+)?$`), "Does it fly$1"},
	{regexp.MustCompile(`^(` + verbs + `)(?:e?s)?( .+)?$`), "Does it $1$2"},
	{regexp.MustCompile(`^eggs$`), "Does it lay eggs"},
	{regexp.MustCompile(`^milk$`), "Does it give milk"},
	{regexp.MustCompile(`^((?:\w+ )?(?:` + parts + `))$`), "Does it have $1"},
	{regexp.MustCompile(`^(` + adjectives + `)$`), "Is it $1"},
}

var (
	wholeQuestion = regexp.MustCompile(`(?i)^(is|are|was|do|does|did|has|have|can|could|will|would) ` +
		`("|(it|its|they|you|people|there|the|this|your)\b)`)
	camelJoint = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)

	// These match a heading's words.
	countable   = regexp.MustCompile(`^(?:number of |no\.? of |num |how many )?([a-z]+[^su]s|feet|teeth)$`)
	event       = regexp.MustCompile(`^(born|founded|built|discovered|invented|introduced|published|written|made|found)( in)?$`)
	aboutTheRow = regexp.MustCompile(`^(id|no\.?|nr\.?|number|index|row|notes?|comments?|remarks?|source|description|` +
		`timestamp|date|((start|completion|last modified) )?time|total points)$`)
	ofPeople = regexp.MustCompile(`\b((user|sur|nick|first|last|full) ?names?|students?|pupils?|child|teachers?|` +
		`authors?|respondents?|e-?mail|address|(tele)?phone|post ?code|zip|who|your?|by$|timestamp|start time)\b`)
	personal = regexp.MustCompile(ofPeople.String() + `|\bnames?\b|\bcalled$|^what is it$`)
	trait    = regexp.MustCompile(`\b(colou?r|size|shape|habitat|diet|food|class|type|kind|family|order|group|` +
		`category|covering|skin|texture|lustre|luster|hardness|weight|height|length|speed|lifespan|season|` +
		`continent|country|region|origin|nationality|era|period|century|occupation|field|status)$`)
	aboutIt = regexp.MustCompile(`\bits?\b`)
)

// isTrait reports whether a heading plainly is over words that describe, and do not name.
func isTrait(words string) bool {
	return trait.MatchString(words) || event.MatchString(words) || aboutIt.MatchString(words) && !personal.MatchString(words)
}

// namesRank says how plainly a heading is that of the names: from 3, down to 1 for one that may be over people's, and 0.
func (o Options) namesRank(heading string) int {
	stem := func(s string) string { return strings.TrimSuffix(headingWords(s), "s") }
	switch strings.TrimSuffix(stem(heading), " name") {
	case "animal", stem(o.Subject.One()), stem(o.Subject.Many()):
		return 3
	case "specie", "creature", "common":
		return 2
	case "name":
		return 1
	}
	return 0
}

// headingWords returns a heading such as canFly or Has_fur? as plain words.
func headingWords(heading string) string {
	words := strings.ReplaceAll(camelJoint.ReplaceAllString(mended(heading), "$1 $2"), "_", " ")
	return text.Clean(strings.ToLower(strings.TrimRight(words, "?: ")))
}

func endsAsQuestion(s string) bool { return strings.TrimRight(mended(s), "?？؟") != mended(s) }

// questionFor returns the question of a yes-or-no column.
func questionFor(heading string) string {
	words := headingWords(heading)
	if wholeQuestion.MatchString(mended(heading)) {
		return heading
	}
	if wholeQuestion.MatchString(words) {
		return words
	}
	for _, p := range phrasings {
		if p.heading.MatchString(words) {
			return p.heading.ReplaceAllString(words, p.question)
		}
	}
	if endsAsQuestion(heading) {
		return heading
	}
	return `Does "` + mended(heading) + `" apply to it`
}

// questionForValue returns the question for one value of a column that is not yes or no.
func questionForValue(heading, value string) string {
	words := headingWords(heading)
	if m := countable.FindStringSubmatch(words); m != nil && number.MatchString(value) {
		return "Does it have " + value + " " + m[1]
	}
	switch {
	case endsAsQuestion(heading):
		return heading + " Is the answer " + value
	case event.MatchString(words):
		return event.ReplaceAllString(words, "Was it $1 in ") + value
	case trait.MatchString(words):
		return "Is its " + words + " " + value
	}
	return `Does "` + mended(heading) + ": " + value + `" apply to it`
}
