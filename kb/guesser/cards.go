package guesser

import (
	"strings"

	"sshgames/kb/lore"
)

// A reading is what a taught animal's card says. It is hearsay, and never evidence.
type reading struct {
	name    string                 // of the animal then, since a moderator may change that
	answers map[string]lore.Answer // by the question's text, for the same reason
}

func (m *Model) suitsCards() bool { return m.k.Subject.IsAnimals() && len(m.animals) <= mostForCards }

// wantCards is for readers. Until one calls it, as on a server that only walks, cards bear on nothing.
func (m *Model) wantCards() {
	if m.suitsCards() && !m.cardsWanted.Swap(true) {
		go lore.Find("") // loads them while the game goes on, so that no writer has to
	}
}

// consult puts so many more of the oldest questions to the card of a's name, or else of its last word.
func (m *Model) consult(a *profile, asks int) {
	if a.Origin == nil || a.Facts > 0 || !m.suitsCards() || !m.cardsWanted.Load() {
		return
	}
	card, ok := lore.Find(a.Name)
	if !ok {
		card, ok = lore.Find(a.Name[strings.LastIndexByte(a.Name, ' ')+1:])
	}
	if a.card.name != a.Name {
		a.card = reading{name: a.Name, answers: map[string]lore.Answer{}}
	}
	for _, q := range m.questions[:min(len(m.questions), cardQuestions)] {
		if _, asked := a.card.answers[q.Text]; ok && !asked && asks > 0 {
			a.card.answers[q.Text], asks = lore.Unknown, asks-1
			if r := card.Ask(q.Text); !r.Offer && (r.Answer == lore.Yes || r.Answer == lore.No) {
				a.card.answers[q.Text] = r.Answer
			}
		}
	}
}

// hearCard adds the card's firm answers to the drafts on which nobody has said anything.
func (m *Model) hearCard(a *profile) {
	for i, q := range m.questions[:min(len(m.questions), cardQuestions)] {
		if answer, d := a.card.answers[q.Text], &m.drafts[i]; answer != lore.Unknown && d.tally == nil && d.pathYes+d.pathNo == 0 {
			yes, falseNo := m.slips(q)
			if answer == lore.Yes {
				yes = 1 - falseNo
			}
			h := &m.draft(q.Index).hearsay
			h.yes, h.weight = h.yes+cardSay*yes, h.weight+cardSay
		}
	}
}
