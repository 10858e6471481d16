package tui_test

import (
	"maps"
	"strings"
	"testing"

	"sshgames/engine/riddle"
	"sshgames/engine/scorecard"
	"sshgames/internal/visit"
)

const (
	toChallenges = toFriends + "\r"
	toClubs      = toFriends + "↓\r"
	// toClub leads to the page of a player's first club.
	toClub = toClubs + "\r"
)

func (st *stage) menu(name string) *player { return st.enter(name, visit.Destination{}) }

// office founds ada's club, in which bob and cleo have played today and written on the wall.
func (st *stage) office() *stage {
	code := st.menu("ada").press(toClubs + "nThe Office\r").see(`code (\w{8})`)[1]
	for _, name := range []string{"bob", "cleo", "dmitri"} {
		st.menu(name).press(toClubs + "c" + code + "\r").see("The Office")
	}
	st.enter("bob", daily(scorecard.Kind)).press(wholeCard)
	st.enter("cleo", daily(scorecard.Kind)).press(strings.Repeat("  \ry", 13))
	solve(st.enter("bob", daily(riddle.Kind)))
	st.menu("bob").press(toClub + "tBeat that, if you can. The loser fetches the coffee for the whole of next week.\r")
	return st
}

// riddled has bob solve the riddle that ada chose for her club.
func (st *stage) riddled() *stage {
	st.office().menu("ada").press(toClub + "c\takoala\r\r").see("Riddle for bob")
	solve(st.menu("bob").press("\r\r"))
	return st
}

func init() {
	maps.Copy(scenes, map[string]scene{
		"menu-game":    inMenu("↓↓\r"),
		"menu-past":    inMenu("↓↓\r↑↑↑\r"),
		"menu-inbox":   func(st *stage) *player { return st.riddled().menu("cleo") },
		"clubs":        func(st *stage) *player { return st.office().menu("ada").press(toClubs + "nnew\r") },
		"club":         func(st *stage) *player { return st.office().menu("cleo").press(toClub) },
		"club-wall":    func(st *stage) *player { return st.office().menu("ada").press(toClub + "wtWatch me\r↓!") },
		"club-members": func(st *stage) *player { return st.office().menu("ada").press(toClub + "m↓x") },
		"challenges":   func(st *stage) *player { return st.riddled().menu("ada").press(toChallenges) },
		"challenge":    func(st *stage) *player { return st.riddled().menu("ada").press(toChallenges + "\r") },
		"dare":         func(st *stage) *player { return st.office().menu("ada").press(toChallenges + "n\takoala\r") },
		"dare-anybody": inMenu(toChallenges + "n↑\r"),
		"inbox":        func(st *stage) *player { return st.riddled().menu("cleo").press(toFriends + "↓↓\r") },
		"blocked":      inMenu(toFriends + "↓↓↓\rbbob\r"),
	})
}

func TestOnlyTheNewsThatIsShownIsMarkedRead(t *testing.T) {
	onStage(t, usual, func(st *stage) {
		st.office().menu("ada").see(`The Office: 1 new message`)
		st.menu("ada").see(`Today +› Daily Yahtzee`)
		st.menu("bob").press(toClub + "tOne more thing\rc\r\x1bc\r\x1bc\r")
		st.menu("ada").see(`(?s)(Yahtzee from bob.*){3}and 1 more`)
		st.menu("ada").see(`› The Office: 1 new message`)
	})
}

func TestNewsStaysUntilItIsOpened(t *testing.T) {
	onStage(t, usual, func(st *stage) {
		cleo := st.riddled().menu("cleo")
		cleo.press("\r").see("your turn|Your turn")
		cleo.press("\x1b").see(`› Riddle from ada.*\n.*The Office: 1 new message`)
		cleo.press("↓\r").see("Beat that")
		cleo.press("\x1b").see(`Riddle from ada.*\n\s*\n *Today`)
	})
}

func TestAnOwnerRemovesAndAMemberBlocksAndLeaves(t *testing.T) {
	onStage(t, usual, func(st *stage) {
		ada := st.office().menu("ada").press(toClub + "m↑")
		old := ada.see(`code (\w{8})`)[1]
		ada.press("xno\r").see(`(?s)dmitri.*Nothing was changed`)
		ada.press("xyes\r").see(`cleo\s+dmitri is removed`)
		st.menu("dmitri").press(toClubs + "c" + old + "\r").see("code of no club")
		cleo := st.menu("cleo").press(toClub + "wb")
		cleo.see(`(?s)has 0 messages.*Nothing more from bob`)
		cleo.press("\x1bxyes\r").see("You are in no club")
		cleo.press("\x1b↓↓\ru").see(`(?s)blocked nobody.*bob can reach you again`)
	})
}
