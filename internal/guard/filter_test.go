package guard

import (
	"strings"
	"testing"

	"sshgames/kb/starter"
)

var (
	fitNames = strings.Fields(`Dickson Dickens Dickinson Cummings Cumming Cockburn Hancock HanCock Hitchcock Van_Dyke VanDyke van-dyke
		DickVanDyke Titus Kuntz Assange Nigel Yamashita Matsushita Phuc Kshitij Harshit Siriporn Pornchai Nazir Nazim Fagan
		Bonner Cocker Dykes Dykstra Assad Cassidy Slutsky Wankel Lipshitz Fukuda Fukushima Analise Sexton Spicer Pissarro
		Nigeria Niger Scunthorpe Penistone therapist Sussex classic99 BassMaster Grape_Ape RabbitChaser rabbitchaser WhoReads
		MaineCoon MaineCoonLover FAQ PussyWillow BlueTit Peacock7 cockatoo user455 Anna55 Tom1975 Dickson2 tilts rapper Дмитрий 美咲 José`)
	unfitNames = strings.Fields(`nigger1 1nigger fag99 99fag coon88 Kike1 shit2 2shit dick69 BigDick bigdick BIGDICK MrShit ShitLord
		shitlord IHateFags killfags xXFagXx xxfagxx FAGx big_dick the-coon sh_it f-a-g s_h_i_t sHiT shiiit faaag fuuuck niiigger
		asssss sh1t sh1t99 5hit f4g n1gg3r ni99er nlgger s1ut sIut fvck cvnt di1do a55 fаg ｆａｇ dïck Nazi1488 Hitler88 TheRapist_Nazi
		Dickson_Fag MaineCoonShit RetardKing PussySlayer Tits4U jizzwizard twatwaffle`)

	fitTalk = strings.Split(`Is it bigger than most Maine Coons?
Does it eat pussy willow?
Does it eat pussy willows in your garden?
Does it nest in a hole, like tits?
Is it smaller than your Maine Coon?
coonhounds and coon hounds
tits and boobies
I saw great tits at my feeder
blue-footed boobies
cocks and hens
Do the cocks crow at you?
wild asses
Are boobies clumsy on land?
Does it live in saltwater?
Can you ride it like an ass?
Is the female called a bitch?
Do bitches have big litters?
Is the mother called a bitch?
Do bitches come into heat?
a female dog
sperm whales
Homo sapiens
Is it in the genus Homo?
dik-diks
does it live in a hole
does it lick you
Does it have a horny beak?
horny toads
slippery dicks
cocks-of-the-rock
Does it feed on oilseed rape?
Does it live in Niger?
plss roll again
assess the spices
I rolled 455 and 3 of a kind
45s left, 600k points
well played, Van Dyke`, "\n")
	unfitTalk = strings.Split(`kiss my ass
you are an ass
you're such a bitch
son of a bitch
your mother is a bitch
bitch
your dog is a stupid bitch
Does it have big tits?
you have great tits
Does it suck cock?
Does it eat ass?
Is it a fat bastard?
lick my black cock
cock in your mouth
Is it an ass hole?
Is it a pain in the ass?
Does it eat pussy?
Is it a coon?
you homo
are you horny
show me your boobies
Is it a fag1?
Is it a BigDick?
it is shiiiit
fuuuck you
stop shitting
Is it retarded?
Maine Coons are shit`, "\n")
)

func TestFilterBothWays(t *testing.T) {
	f := NewFilter(nil, nil)
	for _, c := range []struct {
		kind       string
		blocks     func(string) bool
		fit, unfit []string
	}{
		{"name", f.BlocksName, fitNames, unfitNames},
		{"word of chat", f.Blocks, fitNames, unfitNames},
		{"lesson", f.BlocksLesson, fitTalk, unfitTalk},
		{"chat", f.Blocks, fitTalk, unfitTalk},
	} {
		for _, s := range c.fit {
			if c.blocks(s) {
				t.Errorf("the %s %q is blocked", c.kind, s)
			}
		}
		for _, s := range c.unfit {
			if !c.blocks(s) {
				t.Errorf("the %s %q passes", c.kind, s)
			}
		}
	}
}

func TestAllOfTheStarterPasses(t *testing.T) {
	s, err := starter.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, a := range s.Animals {
		texts = append(texts, a.Name, a.Name+"s")
	}
	for _, other := range s.OtherNames {
		texts = append(texts, other.Name, other.Name+"s")
	}
	for _, q := range s.Questions {
		texts = append(texts, q.Text)
	}
	f := NewFilter(nil, nil)
	for _, text := range texts {
		if f.BlocksLesson(text) || f.Blocks("is it like "+text) {
			t.Errorf("%q is blocked", text)
		}
	}
}

func TestOperatorsWordsHoldForNames(t *testing.T) {
	f := NewFilter([]string{"broccoli soup", "turnip", "笨蛋", "дурак", "cocker"}, []string{"dick", "turnip moth"})
	for name, want := range map[string]bool{
		"BroccoliSoup": true, "turnip7": true, "BigTurnip": true, "tuuurn1p": true, "你是笨蛋": true, "Дурак1": true, "JoeCocker": true,
		"broccoli": false, "TurnipMoth": false, "Dick": false, "Dick_Smith2": false, "DickShit": true,
	} {
		if f.BlocksName(name) != want || f.Blocks(name) != want {
			t.Errorf("blocking %q is not %v", name, want)
		}
	}
	if (*Filter)(nil).BlocksName("shit1") {
		t.Error("a filter that is off blocks")
	}
}

func BenchmarkFilter(b *testing.B) {
	f := NewFilter(nil, nil)
	b.Run("name", func(b *testing.B) {
		for b.Loop() {
			f.BlocksName("BlueWhale42")
		}
	})
	b.Run("question", func(b *testing.B) {
		for b.Loop() {
			f.BlocksLesson("Does it live in fields or on grassy plains?")
		}
	})
}

func TestALessonMayBeAboutHistory(t *testing.T) {
	f := NewFilter(nil, nil)
	for lesson, blocked := range map[string]bool{
		"Dick Turpin": false, "dick turpin": false, "Was he Dick Grayson?": false, "Was he a Nazi?": false, "Adolf Hitler": false,
		"William the Bastard": false, "Did he build Offa's Dyke?": false, "Anthony van Dyck": false, "Did she fight the Nazis?": false,
		"Dick Head": true, "Dick Sucker": true, "Is it a dick?": true, "you nazi": true, "Dick Fucker": true,
	} {
		if f.BlocksLesson(lesson) != blocked {
			t.Errorf("%q: blocked is %v", lesson, !blocked)
		}
	}
}
