package guesser

// These are the guesser's constants that were chosen by trial. How, and on which
// players, is in docs/animal.md.

// Before any answer.
const (
	// The weight of each popularity, where an animal without one has 1 for each leaf.
	fame1 = 0.2
	fame2 = 0.8
	fame3 = 5.0
	fame4 = 16.0
	fame5 = 30.0
	// Most people stop at the general animal, so a kind has only this part of its
	// weight, unless it is famous in its own right, as the polar bear is.
	famousKindFame = 0.8
	kindFame       = 0.2
	// A taught animal begins with much weight, since somebody did think of it.
	taughtFame = 30.0
	// gameFame is the weight that each game adds to its animal.
	gameFame = 3.0
	// Games also raise every animal alike, so that one which was never played keeps a
	// chance. At an evenFame of 1, they add as much that way as to their own animals.
	evenFame = 1.0
)

// The chance of yes.
const (
	// A question's mean begins at meanPrior, which is worth meanWorth animals.
	meanPrior = 0.3
	meanWorth = 3.0
	// These are how many players' answers a sure fact, a graded fact and an
	// inference from other animals are worth.
	sureWorth     = 8.0
	gradedWorth   = 4.0
	inferredWorth = 6.0
	// These place the graded facts between "surely not", at 0, and "surely", at 1. What is
	// not plain is mostly overlooked.
	mostlyTrue    = 0.6
	disputedTrue  = 0.35
	mostlyNotTrue = 0.14

	// overlooked is added to how often a question gets a wrong no, for players who hardly know their animal.
	overlooked = 0.06

	// No answer is less likely than leastChance. Similar animals alone never make a
	// true answer less likely than leastTruth.
	leastChance = 0.03
	leastTruth  = 0.06
)

// Similar animals.
const (
	maxNeighbours = 8
	// temper flattens their weights, since answers that go together are not independent proof.
	temper = 0.4
	// The most similar animal gets half its full weight if it fits as well as fairFit,
	// which is a log likelihood ratio.
	fairFit = 3.0
	// These are the weights of a question's mean and of a kind's parent, beside theirs.
	meanSay   = 0.15
	parentSay = 2.0
	// A teacher is asked a further question if it promises leastGap bits, with the
	// weights flattened by gapTemper.
	gapTemper = 0.3
	leastGap  = 0.05

	// confusable is the overlap above which two animals need a question of their
	// own. It rises by warier for each such lesson that an animal has had.
	confusable = 0.45
	warier     = 0.35
)

// Cards, of which a question costs the writer about 0.1 ms.
const (
	asksALesson, asksAnUpdate, cardQuestions = 24, 8, 128 // the last is for one animal, in all
	mostForCards                             = 1000       // animals; among more, kin say enough
	cardSay                                  = 2.0        // beside the weights of similar animals
)

// Choosing a move.
const (
	// A move weighs at least so many of the animals that reach the bar, and of the others.
	enoughInsiders, enoughOutsiders = 150, 30
	// An answer plainly contradicts an animal for which its chance is below this.
	plainly = 0.15

	// sampleSize bounds the animals that are looked at to choose a question, so that
	// the cost of choosing hardly grows with the tree.
	sampleSize = 96.0
	// The favourite is guessed once it is this likely: at first, at last, and in between. A wrong guess costs only a
	// guess, until the last one, which costs the game.
	sure       = 0.8
	sureAtLast = 0.997
	sureAgain  = 0.7
	// A question is asked only if it promises leastGain bits, times the chance of a
	// miss that the next guess may have.
	leastGain = 0.1
	// A kind is guessed before its general animal if it fits this many times better.
	pointsToKind = 3.0
	// After "close", kinds and look-alikes gain this much on the rest.
	closeKinds = 300.0
	closeAlike = 100.0
	// An animal below the bar joins a game once it has this share of the favourite's
	// weight, and one of a crowd once it has this many times that weight.
	outsiderShare = 0.01
	crowdLead     = 1.5
	// Together they weigh no more than so many of the best of them.
	outsidersWorth = 2.0
)
