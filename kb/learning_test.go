package kb_test

import (
	"fmt"
	"slices"
	"testing"

	"sshgames/kb"
)

// zoo has sixteen animals with facts. "Bit n?" tells them apart, and so does its twin "Vague n?".
func zoo(t *testing.T) base {
	var s kb.Snapshot
	var grow func(first, size, bit int)
	grow = func(first, size, bit int) {
		if size == 1 {
			s.Tree = append(s.Tree, kb.Step{Animal: beast(first).name()})
			return
		}
		s.Tree = append(s.Tree, kb.Step{Question: fmt.Sprintf("Bit %d?", bit)})
		grow(first+size/2, size/2, bit-1)
		grow(first, size/2, bit-1)
	}
	grow(0, 16, 3)
	for bit := range 4 {
		for _, format := range []string{"Bit %d?", "Vague %d?"} {
			q := fmt.Sprintf(format, bit)
			slips := map[byte]float64{'B': 0.05, 'V': 0.03}[q[0]] // the estimate is wrong
			s.Questions = append(s.Questions, kb.Question{Text: q, FalseYes: slips, FalseNo: slips})
			for n := range 16 {
				fact := []kb.Fact{kb.SurelyNot, kb.Surely}[n>>bit&1]
				yes, no := fact.Votes()
				s.Evidence = append(s.Evidence, kb.Evidence{Animal: beast(n).name(), Question: q, Yes: yes, No: no, Fact: fact})
			}
		}
	}
	return openWith(t, s)
}

func bits(n int) func(question string) kb.Reply {
	return func(question string) kb.Reply {
		return kb.ReplyOf(n>>(question[len(question)-2]-'0')&1 == 1)
	}
}

func TestQuestionsThatPlayersGetWrongOrCannotAnswerAreAskedLess(t *testing.T) {
	for name, spoil := range map[string]func(kb.Reply) kb.Reply{
		"wrong":    func(r kb.Reply) kb.Reply { return kb.ReplyOf(r == kb.No) },
		"not sure": func(kb.Reply) kb.Reply { return kb.NotSure },
	} {
		b := zoo(t)
		if first := b.Next(kb.Trail{}, 3).Question; first[0] != 'V' {
			t.Fatalf("by the estimates, it should not begin with %q", first)
		}
		// Half the animals are never played, and still learn of it.
		for game := range 160 {
			n, o := game%8*2, kb.Outcome{Won: true}
			o.Animal = beast(n).name()
			for bit := range 4 {
				plain, vague := fmt.Sprintf("Bit %d?", bit), fmt.Sprintf("Vague %d?", bit)
				o.Answers = append(o.Answers, kb.Answer{Question: plain, Reply: bits(n)(plain)}, kb.Answer{Question: vague, Reply: bits(n)(vague)})
				if game/8%4 == bit {
					o.Answers[len(o.Answers)-1].Reply = spoil(bits(n)(vague))
				}
			}
			b.Record(o)
		}
		trail, _ := b.play(beast(5).name(), 3, bits(5))
		if slices.ContainsFunc(trail.Answers[:3], func(a kb.Answer) bool { return a.Question[0] == 'V' }) {
			t.Errorf("%s: %v", name, trail.Answers)
		}
	}
}

func TestWeakAnswerYieldsToAFirmOne(t *testing.T) {
	b := zoo(t)
	for want, replies := range map[int][2]kb.Reply{1: {kb.Yes, kb.ProbablyNot}, 0: {kb.Probably, kb.No}} {
		trail := kb.Trail{Answers: []kb.Answer{{Question: "Bit 0?", Reply: replies[0]}, {Question: "Vague 0?", Reply: replies[1]}}}
		for bit := 1; bit < 4; bit++ {
			trail.Answers = append(trail.Answers, kb.Answer{Question: fmt.Sprintf("Bit %d?", bit)}, kb.Answer{Question: fmt.Sprintf("Vague %d?", bit)})
		}
		if got := b.Next(trail, 3).Animal; got != beast(want).name() {
			t.Errorf("%v: guessed %q", replies, got)
		}
	}
}

func TestOneLessonOnTheStarter(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and runs on one goroutine")
	}
	b, truthful := openStarter(t)
	teach := func(name, like, question string) kb.Animal {
		trail, _ := b.play(name, 3, truthful(like))
		for q := b.Unsettled(trail.Answers).Question; q != ""; q = b.Unsettled(trail.Answers).Question {
			trail.Answers = append(trail.Answers, kb.Answer{Question: q, Reply: truthful(like)(q)})
		}
		_, err := b.Teach(t.Context(), kb.Lesson{Animal: name, Rival: trail.Missed[0], Question: question, Yes: true, Anywhere: true}, trail.Answers)
		must(t, err)
		b.Record(kb.Outcome{Animal: name, Answers: trail.Answers})
		found, _ := b.Find(name)
		return found
	}
	if a := teach("moon eagle", "eagle", "Does it shine by night?"); a.KindOf != "eagle" {
		t.Errorf("%+v", a)
	}
	if a := teach("pond lion", "frog", "Does it purr under water?"); a.KindOf != "" {
		t.Errorf("%+v", a)
	}

	// The next player is asked other questions than the teacher was, which only similar animals can answer.
	own := func(q string) kb.Reply {
		if q == "Does it purr under water?" {
			return kb.Yes
		}
		return truthful("frog")(q)
	}
	var trail kb.Trail
	for _, q := range []string{"Does it have webbed feet?", "Does it eat insects?", "Is it slimy or slippery?", "Does it have big eyes?", "Is it often green?", "Does it purr under water?"} {
		trail.Answers = append(trail.Answers, kb.Answer{Question: q, Reply: own(q)})
	}
	for step := b.Next(trail, 3); step.Animal != "pond lion"; step = b.Next(trail, 3) {
		switch {
		case step.Question != "":
			trail.Answers = append(trail.Answers, kb.Answer{Question: step.Question, Reply: own(step.Question)})
		case step.Animal != "":
			trail.Missed = append(trail.Missed, step.Animal)
		default:
			t.Fatalf("lost: %+v", trail)
		}
	}
	if _, won := b.reopen().play("pond lion", 1, own); !won {
		t.Error("the walk does not find it")
	}
}

func TestTreeWithTwoSpellingsOpensWholeAndGetsNoThird(t *testing.T) {
	b := openWith(t, kb.Snapshot{Tree: tree("A?", "sea horse", "B?", "seahorse", "C?", "cats", "cat")})
	l, err := b.Teach(t.Context(), kb.Lesson{Animal: "Sea-Horses", Rival: "cat", Question: "D?"}, nil)
	if b = b.reopen(); err != nil || l.NewAnimal || b.Stats().Animals != 4 {
		t.Errorf("%+v, %v, %+v", l, err, b.Stats())
	}
}
