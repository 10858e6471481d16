package tui_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine/animal"
	"sshgames/engine/quick"
	"sshgames/engine/riddle"
	"sshgames/engine/scorecard"
	"sshgames/internal/transport/terminal"
	"sshgames/internal/visit"
)

var update = flag.Bool("update", false, "write the frames in testdata, in place of comparing them")

type scene func(*stage) *player

// from is the scene in which one player presses keys at a destination.
func from(first visit.Destination, keys string) scene {
	return func(st *stage) *player { return st.enter("ada", first).press(keys) }
}

// inMenu is the scene in which a player presses keys in the menu, while another has a table open.
func inMenu(keys string) scene {
	return func(st *stage) *player {
		st.table(riddle.Kind, "bob")
		return st.enter("ada", visit.Destination{}).press(keys)
	}
}

const (
	toFriends = "↑↑↑↑\r"
	toMore    = "↑\r"
	toProfile = "↑↑↑\r"
	toBoards  = "↑↑\r"
	toTree    = toMore + "\r"
	lostGame  = "nnnnn"
	lesson    = lostGame + "yak\rIs it shaggy?\ry"
)

var scenes = map[string]scene{
	"menu":         inMenu(""),
	"menu-friends": inMenu(toFriends),
	"menu-more":    inMenu(toMore),
	"menu-invited": func(st *stage) *player {
		ada := st.enter("ada", visit.Destination{})
		st.enter("bob", visit.TableWith(riddle.Kind, "ada"))
		return ada.press("")
	},
	"rules":    inMenu("↓↓?"),
	"invite":   inMenu(toFriends + "↑↑↑\r\t"),
	"picker":   inMenu(toFriends + "↑↑\r"),
	"refusal":  from(visit.Destination{To: visit.JoinTable, Code: "XXXX"}, ""),
	"rename":   inMenu(toMore + "↓\rx y\r"),
	"tree":     inMenu(toTree + "↓→"),
	"search":   inMenu(toTree + "/el"),
	"lessons":  from(alone(animal.Kind), lesson+"yn"+toTree+"n"),
	"boards":   from(alone(scorecard.Kind), wholeCard+"\x1b"+toBoards+"→→→→"),
	"query":    inMenu(toProfile + "fnobody\r"),
	"linkcode": inMenu(toProfile + "←c"),

	"profile":         from(alone(scorecard.Kind), wholeCard+"r"+wholeCard+"\x1b"+toProfile),
	"profile-games":   from(alone(scorecard.Kind), wholeCard+"\x1b"+toProfile+"→"),
	"profile-review":  from(alone(scorecard.Kind), wholeCard+"\x1b"+toProfile+"→\r"),
	"profile-animals": from(alone(animal.Kind), lesson+"yn"+toProfile+"→→"),
	"profile-keys":    inMenu(toProfile + "←"),

	"animal":         from(alone(animal.Kind), "yn"),
	"animal-naming":  from(alone(animal.Kind), lostGame+"yak"),
	"animal-preview": from(alone(animal.Kind), lesson),
	"animal-ending":  from(alone(animal.Kind), lesson+"y"),

	"quick":       from(alone(quick.Kind), " "),
	"quick-table": func(st *stage) *player { return st.table(quick.Kind, "ada", "bob")[0].press("bs ") },
	"quick-result": func(st *stage) *player {
		seated := st.table(quick.Kind, "ada", "bob")
		seated[0].press("s")
		for turn := range 2 * quick.Rounds {
			seated[turn%2].press(" ")
		}
		return seated[0].press("tgood game\r")
	},

	"scorecard":          from(alone(scorecard.Kind), " \ry 13"),
	"scorecard-question": from(alone(scorecard.Kind), " ?"),
	"scorecard-hint":     from(alone(scorecard.Kind), " ?y"),
	"scorecard-result":   from(alone(scorecard.Kind), wholeCard),
	"scorecard-card":     from(alone(scorecard.Kind), wholeCard+"c"),
	"scorecard-review":   from(alone(scorecard.Kind), wholeCard+"v↓"),
	"scorecard-leaving":  from(daily(scorecard.Kind), " \x1b"),
	"scorecard-daily":    from(daily(scorecard.Kind), wholeCard),
	"scorecard-waiting":  func(st *stage) *player { return st.table(scorecard.Kind, "ada", "bob")[0].press("3") },
	"scorecard-six": func(st *stage) *player {
		seated := st.table(scorecard.Kind, sixNames...)
		seated[0].press("s \ry")
		return seated[1].press("thello\r ")
	},
	"scorecard-watching": func(st *stage) *player {
		ada := st.table(scorecard.Kind, "ada", "bob")[0]
		eve := st.enter("eve", visit.Destination{To: visit.WatchTable, Code: ada.see(`Code: (\w+)`)[1]})
		ada.press("s ").pass(55 * time.Second)
		return eve
	},

	"riddle":         from(alone(riddle.Kind), "fly\rlays eggs\rhint\r"),
	"riddle-typing":  from(alone(riddle.Kind), "zoo"),
	"riddle-leaving": from(alone(riddle.Kind), "fly\r\x1b"),
	"riddle-result":  func(st *stage) *player { return solve(st.enter("ada", alone(riddle.Kind))) },
	"riddle-daily":   func(st *stage) *player { return solve(st.enter("ada", daily(riddle.Kind))) },
	"riddle-waiting": func(st *stage) *player { return st.table(riddle.Kind, "ada")[0] },
	"riddle-table": func(st *stage) *player {
		return st.table(riddle.Kind, "ada", "bob")[0].press("sfly\r\tyour turn\r")
	},
	"riddle-table-result": func(st *stage) *player {
		seated := st.table(riddle.Kind, "ada", "bob")
		seated[0].press("s")
		return solve(seated...)
	},
}

// framed draws a border round the screen, which must fit its window, and notes the caret.
func (p *player) framed() string {
	p.Helper()
	edge, caret := strings.Repeat("-", p.window.Width), p.frame().Caret
	lines := strings.Split(p.screen(), "\n")
	if len(lines) != p.window.Height {
		p.Errorf("%d lines in a window of %d", len(lines), p.window.Height)
	}
	for i, line := range lines {
		free := p.window.Width - terminal.Width(line)
		if free < 0 {
			p.Errorf("too wide for %d columns: %s", p.window.Width, line)
		}
		lines[i] = "|" + line + strings.Repeat(" ", max(free, 0)) + "|"
	}
	if caret.Shown {
		lines[caret.Y] += fmt.Sprint(" caret at ", caret.X)
	}
	return "+" + edge + "+\n" + strings.Join(lines, "\n") + "\n+" + edge + "+\n"
}

func TestGoldenFrames(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and draws one screen at a time")
	}
	for name, play := range scenes {
		t.Run(name, func(t *testing.T) {
			var got string
			onStage(t, usual, func(st *stage) {
				p := play(st)
				// The two largest are only checked to fit.
				for i, window := range []tea.WindowSizeMsg{usual, smallest, {Width: 110, Height: 34}, {Width: 160, Height: 50}} {
					st.window = window
					p.model.Update(window)
					if frame := p.framed(); i < 2 {
						got += frame
					}
				}
			})
			path := filepath.Join("testdata", name+".txt")
			if *update {
				must(t, os.WriteFile(path, []byte(got), 0o644))
			}
			if want, err := os.ReadFile(path); string(want) != got {
				t.Errorf("got:\n%swant, unless -update is in order:\n%s%v", got, want, err)
			}
		})
	}
}
