package guard

import (
	"regexp"
	"slices"
	"strings"

	goaway "github.com/TwiN/go-away"
)

// The filter starts from go-away's dictionary, but matches whole words: zoology is
// full of cockatoos, titmice and assassin bugs.
var (
	// harmless are in that dictionary, and have a place in talk about animals.
	harmless = setOf("anal anus balls butt flange hoe jerk muff naked nipple nips poop prick queer sex spunk")
	further  = strings.Fields(`bullshit dumbass shitty slutty crappy prostitute masturbate masturbation boobies homo
		fuk fck kike spic chink gook paki wetback raghead towelhead beaner darkie tranny trannies shemale pedo paedo`)
	endings = strings.Fields("s z es ed er ers ing")
	// foulNames may be talked about, but are not for a player to be called.
	foulNames = setOf("hitler adolfhitler heilhitler kkk")

	// stems offend wherever they stand in a word, except inside one of stemHosts.
	stems = strings.Fields(`fuck phuck nigger nigga faggot asshole arsehole bitch cunt blowjob dildo suckmy cocksuck
		whore bullshit shithead dickhead jizz penis twat slut niglet`)
	stemHosts = strings.Fields("scunthorpe snigger niggard rabbit hobbit orbit babbit penistone twater twatch twatt slutsk")

	// fillers are what people write together with an offensive word.
	fillers = strings.Fields(`x xx xxx my ur your you the mr mrs im iam big fat huge tiny dumb stupid dirty ugly hot wet gay
		black white old lil super mega epic holy dip horse dog bat ape eat suck lick kiss kill hate ihate love ilove ilike
		head face hole bag lord king master boy girl lover eater licker sucker killer hater slayer wad wipe hat stain show
		storm post poster shot dump star hub tard gamer grammar neo fest addict`)

	// innocent are words and phrases, without their spaces, that only look offensive.
	innocent = withPlurals(`mainecoon maincoon coonhound coondog cooncat coonhunting coonskin pussycat pussywillow pussytoe pussymoth
		slipperydick mobydick spotteddick penisfish penisworm penissnake wildass cockoftherock cocksoftherock hornytoad hornylizard
		homosapien homoerectus homohabilis oilseedrape rapeseed cumlaude spicandspan
		cockandhen cocksandhen henandcock hensandcock peacock woodcock gamecock hancock hitchcock babcock cockburn cockroach cockatoo cockatiel
		dickturpin dickwhittington dickcheney dicktracy dickfrancis dickfosbury dickking offasdyke rapeofnanking rapeofnanjing pussyriot
		vandyke vandick philipkdick dickvandyke cumming dicker dickered cocker cocking cocked dykes bonner fagg coone
		assess assessed assessing assesser rapped rapper rapping rappe therapist craps spice spiced spicer spicing
		pussyfoot cockhorse titer titter tittered tittering boobed retarding chinked chinking
		faq tittle crape kiker fager asser cummer mccoon`)
	// innocentNames are birds in a name, where no sentence can show what is meant.
	innocentNames = setOf("bluetits coaltits cockrobin")
)

// A lesson may be about history. There, these words pass unless it speaks of the players,
// and so does Dick before a surname.
var (
	history  = setOf("nazi prostitute incest")
	players  = setOf("you u ya youre your ur yo my me im")
	fullName = regexp.MustCompile(`\bDick (\p{Lu}\p{Ll}+)`)
)

// longestPhrase is the most words that an innocent phrase has.
const longestPhrase = 4

// These words have a meaning in nature, so the sentence decides.
var (
	// beasts pass in a lesson, and in chat that asks a question or has a word of nature.
	beasts      = setOf("ass cock tits boobies bastard")
	askingVerbs = setOf("is are do does can has was were did would could")
	nature      = setOf(`animal bird seabird species nest nesting feeder garden egg feather beak wing flock hen rooster chicken
		pheasant sparrow robin finch wren gannet gull chickadee crow crowed crowing dawn owl hawk
		duck goose geese turkey penguin pelican hatch fly migrate habitat breed ride graze wild donkey mule horse zebra onager bray farm zoo fish sole booby`)

	// companions let a word pass if one of them is in the same sentence.
	companions = map[string]set{
		"tits":    setOf("blue great coal marsh willow crested bearded tailed penduline boobies"),
		"boobies": setOf("footed masked brown nazca galapagos tits"),
		"bitch":   setOf("female mother heat dog pup puppy puppies litter whelp breed vixen fox wolf otter hound collie terrier spaniel labrador"),
		"coon":    setOf("maine raccoon hound coonhound cat hunt tree"),
		"pussy":   setOf("willow catkin cat kitten purr meow"),
		"homo":    setOf("genus species sapiens erectus habilis neanderthalensis floresiensis naledi hominid"),
		"horny": setOf(`toad lizard frog devil beak bill scale plate skin shell sheath ridge spine spike pad layer claw
			hoof hooves jaw teeth bump growth armor armour covering keratin scute coral sponge`),
		"rape":  setOf("oilseed seed field crop pollen flower plant canola"),
		"nude":  setOf("mole mouse mice rat"),
		"penis": setOf("barbed spiny forked corkscrew baculum male"),
		"dyke":  setOf("ditch river marsh pond canal bank burrow"),
		"chink": setOf("wall rock stone bark"),
	}

	// None passes right after a personal word, or within two words of a possessive. A body
	// part does not pass after a bodily word, or in a lewd sentence. Padding is skipped.
	personal = setOf(`you u ya youre yo me im he she mom mum mother sister suck sucks sucking lick licks licking
		stupid dumb fat ugly dirty filthy sexy lazy damn`)
	possessive = setOf("my your ur his her")
	lewd       = setOf("suck kiss sexy mom mum mouth")
	bodyParts  = setOf("ass cock tits boobies pussy")
	bodily     = setOf("have has got its nice big huge hard tight wet hairy juicy smart kick show")
	padding    = setOf("a an the are re is s such so little great total")
	rudeBefore = setOf("sonof sonsof painin itup")
	rudePairs  = setOf("eatass eatsass eatcock eatscock eatpussy loveass lovecock lovescock bitchass")
	rudeAfter  = setOf("hole holes face sucker suckers sucking licker wipe")
)

var (
	foul           = newFoul()
	parts          = newParts()
	stemsByInitial = indexStems()
)

func roots() []string {
	return slices.DeleteFunc(slices.Concat(goaway.DefaultProfanities, further), func(w string) bool { return harmless[w] })
}

func newFoul() lexicon {
	l := lexicon{}
	for _, root := range roots() {
		l.add(root, root)
		for _, ending := range endings {
			stem := root
			if ending[0] == 'e' || ending == "ing" {
				stem = strings.TrimSuffix(root, "e")
			}
			// Only the plural of an animal is still that animal.
			if spelling := stem + ending; ending == "s" || ending == "es" {
				l.add(spelling, root)
			} else {
				l.add(spelling, spelling)
			}
		}
	}
	return l
}

// newParts returns what a compound is made of, and whether each part is offensive.
func newParts() map[string]bool {
	offensive := map[string]bool{}
	for _, w := range fillers {
		offensive[w] = false
	}
	for _, root := range roots() {
		offensive[root], offensive[root+"s"] = true, true
	}
	return offensive
}

func indexStems() (byInitial [256][]string) {
	for _, stem := range stems {
		initial := alikeLetter(stem[0])
		byInitial[initial] = append(byInitial[initial], stem)
	}
	return byInitial
}

func withPlurals(words string) set {
	s := setOf(words)
	for w := range strings.FieldsSeq(words) {
		s[w+"s"], s[w+"es"] = true, true
	}
	return s
}
