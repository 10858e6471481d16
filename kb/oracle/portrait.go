package oracle

import (
	"hash/crc32"
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/internal/text/meaning"
	"sshgames/kb/knowledge"
	"sshgames/kb/lore"
	"sshgames/kb/terms"
)

// A Portrait is all that can be said of one animal. It is a copy, which later games and edits
// leave alone. Riddles store it as JSON.
type Portrait struct {
	Subject text.Subject `json:"subject,omitzero"`

	Name       string   `json:"name"`
	OtherNames []string `json:"other_names,omitempty"`
	KindOf     []string `json:"kind_of,omitempty"` // the nearest first
	// CardName differs from Name if the animal was renamed.
	CardName string `json:"card,omitempty"`

	// These hold checksums of the questions that the animal's own evidence settles, and
	// Prevail those among them for which that counts for more than the card.
	Yes       []uint32 `json:"yes,omitempty"`
	No        []uint32 `json:"no,omitempty"`
	Sometimes []uint32 `json:"sometimes,omitempty"`
	Prevail   []uint32 `json:"prevail,omitempty"`
}

// Card returns the animal's card, which may know nothing but its name.
func (p *Portrait) Card() *lore.Card { return cardOf(p.Subject, p.CardName) }

// CardOf returns the card of another name in the same tree, if there is one.
func (p *Portrait) CardOf(name string) (*lore.Card, bool) { return FindCard(p.Subject, name) }

func checksum(s string) uint32 { return crc32.ChecksumIEEE([]byte(s)) }

func sumOf(question string) uint32 { return checksum(meaning.Gist(question)) }

// Ask answers a typed question: by what prevails, or else by the card, or else by the tree's
// evidence. The reply is for the question as typed, unless it is an offer, and then it has no answer.
func (p *Portrait) Ask(typed string) lore.Reply {
	asTyped, _ := text.StoredQuestion(typed)
	reply, wordings := p.Card().Ask(typed), []string{asTyped}
	if !p.Subject.IsAnimals() && (reply.Answer == lore.Unknown || reply.Offer) {
		reply = lore.Reply{} // The cards' wordings are about animals too.
	}
	if reply.Understood != "" && !reply.Offer {
		wordings = []string{reply.Understood, asTyped}
	}
	carded := reply.Answer != lore.Unknown && !reply.Offer
	for _, wording := range wordings {
		sum := sumOf(wording)
		// The riddles that were stored with players.db 2 have checksums of whole wordings.
		answer := max(p.settled(sum), p.settled(checksum(strings.ToLower(wording))))
		if answer != lore.Unknown && (!carded || slices.Contains(p.Prevail, sum)) {
			return lore.Reply{Understood: wording, Answer: answer}
		}
	}
	switch {
	case reply.Offer:
		reply.Answer = lore.Unknown
	case reply.Understood == "":
		reply.Understood = asTyped
	}
	return reply
}

// Settles reports whether the tree's evidence answers a question, whatever the card says.
func (p *Portrait) Settles(question string) bool { return p.settled(sumOf(question)) != lore.Unknown }

func (p *Portrait) settled(sum uint32) lore.Answer {
	switch {
	case slices.Contains(p.Yes, sum):
		return lore.Yes
	case slices.Contains(p.No, sum):
		return lore.No
	case slices.Contains(p.Sometimes, sum):
		return lore.Sometimes
	}
	return lore.Unknown
}

// Portray describes an animal.
func (o *Oracle) Portray(a *knowledge.Animal) Portrait {
	p := Portrait{Subject: o.Subject, Name: a.Name, OtherNames: a.SortedOtherNames(), CardName: a.Name}
	if i := indexOf(o.Household(), a); i >= 0 {
		p.CardName = o.Household()[i].card.Name
	}
	for general := a.Parent; general != nil; general = general.Parent {
		p.KindOf = append(p.KindOf, general.Name)
	}
	lists := map[terms.Fact]*[]uint32{terms.Surely: &p.Yes, terms.SurelyNot: &p.No, terms.Disputed: &p.Sometimes}
	sums, seen := o.sums(), make(map[uint32]bool, a.Settled)
	// Of two wordings with one gist, the older counts.
	for i := range a.Tallies {
		t := &a.Tallies[i]
		if sum := sums[t.Question]; t.Settled != terms.NoFact && !seen[sum] {
			seen[sum], *lists[t.Settled] = true, append(*lists[t.Settled], sum)
			if Prevails(t) {
				p.Prevail = append(p.Prevail, sum)
			}
		}
	}
	return p
}

// Prevails reports whether a tally counts for more than a card: if it has a moderator's
// ruling, or if enough players agree and have outweighed any fact against them.
func Prevails(t *knowledge.Tally) bool {
	const least, majority = 5, 0.8
	with, against := t.Weights()
	if t.Settled == terms.SurelyNot {
		with, against = against, with
	}
	return t.Fact.IsRuling() || t.Settled != terms.Disputed && with >= least && with >= majority*(with+against)
}

// A Setting is what a riddle needs to judge guesses, beside its animal's [Portrait]. It is a copy too.
type Setting struct {
	// Kinds has every name of the animal's kinds, and of theirs.
	Kinds []string `json:"kinds,omitempty"`
	// Alike names the animals that share most of its yeses.
	Alike []string `json:"alike,omitempty"`
	// Others names the well-known animals that have no card to be known by.
	Others []string `json:"others,omitempty"`
}

// Surround returns the setting of a riddle about an animal.
func (o *Oracle) Surround(a *knowledge.Animal) Setting {
	const mostOthers = 500
	s := Setting{Kinds: o.namesOfKinds(a), Alike: o.muchLike(a)}
	for _, other := range o.Household() {
		if _, carded := FindCard(o.Subject, other.Name); !carded && len(s.Others) < mostOthers {
			s.Others = append(s.Others, other.Name)
		}
	}
	return s
}

func (o *Oracle) namesOfKinds(a *knowledge.Animal) (names []string) {
	for _, kind := range a.Kinds {
		names = append(names, kind.Name)
		for _, other := range kind.SortedOtherNames() {
			if o.Find(other) == kind {
				names = append(names, other)
			}
		}
		names = append(names, o.namesOfKinds(kind)...)
	}
	return names
}

func (o *Oracle) muchLike(a *knowledge.Animal) (names []string) {
	const closeLikeness = 0.7 // the part of their yeses that they share
	isTrue, yeses := make([]bool, len(o.Questions)), 0
	for _, t := range a.Tallies {
		isTrue[t.Question] = t.Settled == terms.Surely
		yeses += terms.OneIf(isTrue[t.Question])
	}
	for _, other := range o.Animals {
		if other == a || other.Removed || float64(other.Settled) < closeLikeness*float64(yeses) {
			continue
		}
		shared, either := 0, yeses
		for _, t := range other.Tallies {
			if t.Settled == terms.Surely {
				shared, either = shared+terms.OneIf(isTrue[t.Question]), either+terms.OneIf(!isTrue[t.Question])
			}
		}
		if float64(shared)/float64(max(either, 1)) >= closeLikeness {
			names = append(names, other.Name)
		}
	}
	return names
}
