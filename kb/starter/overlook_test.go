package starter

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sshgames/kb"
)

// easilyOverlooked are the tags of the questions on colour, shape and diet.
var easilyOverlooked = strings.Fields(`brown grey black white green red yellow blue bright pink stripes spots
	thin round flat neck longlegs longtail nose eyes bigears hunts plants bugs eatsfish grazes nuts carrion`)

// The keener a crowd, the fewer animals are hazy to it.
const mild, harsh = 5.5, 2.4

// overlooker returns a player who often says no where the facts say yes, and seldom the
// reverse. The rates owe nothing to the starter's estimates, but for which questions
// are clear-cut. Players of one crowd mostly overlook the same things, and know the same animals badly.
func (w world) overlooker(crowd, name string, keenness float64) player {
	const shared = 0.7 // of the variance
	overlooked := map[int]bool{}
	for tag, q := range w.byTag {
		overlooked[q] = slices.Contains(easilyOverlooked, tag)
	}
	return func(animal, question string) kb.Reply {
		q := w.questionAt[question]
		// The chances of yes, from "surely not" to "surely".
		chances := [...]float64{0.04, 0.2, 0.4, 0.6, 0.82}
		switch {
		case overlooked[q]:
			chances = [...]float64{0.035, 0.12, 0.22, 0.36, 0.55}
		case w.questions[q].FalseYes <= 0.03:
			chances = [...]float64{0.005, 0.15, 0.4, 0.65, 0.95}
		}
		// The hazier an animal is to the crowd, the less its facts have to do with their answers.
		const blindYes = 0.15
		haze := math.Pow(fixed(crowd, animal).Float64(), keenness)
		yes := (1-haze)*chances[w.fact(animal, question)-kb.SurelyNot] + haze*blindYes
		leaning := math.Sqrt2*math.Erfinv(2*yes-1) +
			0.25*fixed(crowd, question).NormFloat64() + 0.15*fixed(crowd, name).NormFloat64()
		chance := math.Sqrt(shared)*fixed(crowd, animal, question).NormFloat64() + math.Sqrt(1-shared)*fixed(crowd, name, animal, question).NormFloat64()
		return kb.ReplyOf(chance < leaning)
	}
}

// ratings are people's chances of yes, by animal and question.
type ratings map[string]map[string]float64

// readRatings reads two files. In intel.csv, each row is an animal and each column a
// feature. Each line of starter-map.tsv has a question and its features, with | for "or" and ! for "not".
func (w world) readRatings(tb testing.TB, dir string) ratings {
	table := func(name string, comma rune) [][]string {
		content, err := os.ReadFile(filepath.Join(dir, name))
		must(tb, err)
		r := csv.NewReader(strings.NewReader(string(content)))
		r.Comma = comma
		rows, err := r.ReadAll()
		must(tb, err)
		return rows
	}
	rows, rules, all := table("intel.csv", ','), table("starter-map.tsv", '\t'), ratings{}
	for _, row := range rows[1:] {
		if _, known := w.animalAt[row[0]]; !known {
			continue
		}
		chances := map[string]float64{}
		for _, rule := range rules {
			for feature := range strings.SplitSeq(rule[1], "|") {
				feature, not := strings.CutPrefix(feature, "!")
				yes, err := strconv.ParseFloat(row[slices.Index(rows[0], feature)], 64)
				must(tb, err)
				if not {
					yes = 1 - yes
				}
				chances[rule[0]] = max(chances[rule[0]], yes)
			}
		}
		all[row[0]] = chances
	}
	return all
}

// A panel is some animals, and any number of players who know them.
type panel struct {
	animals []string
	player  func(crowd, number int) player
}

// overlookers returns one of two panels, which share neither animals nor players.
func (w world) overlookers(crowd string, half int, keenness float64) (p panel) {
	for _, a := range w.popular(4) {
		if a.KindOf == "" && fixed(a.Name).IntN(2) == half {
			p.animals = append(p.animals, a.Name)
		}
	}
	p.player = func(group, n int) player { return w.overlooker(fmt.Sprint(crowd, group), fmt.Sprint(n), keenness) }
	return p
}

// raters answer by the ratings, and overlook things where there are none.
func (w world) raters(r ratings) (p panel) {
	for _, a := range w.animals {
		if r[a.Name] != nil {
			p.animals = append(p.animals, a.Name)
		}
	}
	p.player = func(crowd, n int) player {
		otherwise := w.overlooker(fmt.Sprint("raters", crowd), fmt.Sprint(n), mild)
		return func(animal, question string) kb.Reply {
			if yes, rated := r[animal][question]; rated {
				return kb.ReplyOf(fixed(fmt.Sprint(crowd, n), animal, question).Float64() < yes)
			}
			return otherwise(animal, question)
		}
	}
	return p
}

// guess plays a game that teaches nothing, and in which no guess is called close.
func guess(base *kb.Base, p player, animal string) (g game) {
	for {
		switch step := base.Next(g.trail, 3); {
		case step.Question != "":
			g.trail.Answers = append(g.trail.Answers, kb.Answer{Question: step.Question, Reply: p(animal, step.Question)})
		case step.Animal == "" || step.Animal == animal:
			g.won = step.Animal == animal
			return g
		default:
			g.trail.Missed = append(g.trail.Missed, step.Animal)
		}
	}
}

// onANewServer also returns the shares of the answers that were a no against the facts, and a yes.
// Answers on disputed facts are left out of those.
func (w world) onANewServer(tb testing.TB, p panel, players int) (s score, overlooked, imagined float64) {
	base, leaning := open(tb, w.facts), 0.0
	for n := range players {
		for _, animal := range p.animals {
			g := guess(base, p.player(n, 0), animal)
			s.add(g)
			for _, a := range g.trail.Answers {
				fact := w.fact(animal, a.Question)
				if fact != kb.Disputed {
					leaning++
				}
				switch {
				case fact > kb.Disputed && a.Reply == kb.No:
					overlooked++
				case fact < kb.Disputed && a.Reply == kb.Yes:
					imagined++
				}
			}
		}
	}
	return s, overlooked / leaning, imagined / leaning
}

// afterOneLesson has a server that lacks a part of the animals learn each from one player. Then others play them.
func (w world) afterOneLesson(tb testing.TB, p panel, parts, players int) (s score, prompts float64) {
	const crowds = 3
	for crowd := range crowds * parts {
		var some []string
		for i := crowd % parts; i < len(p.animals); i += parts {
			some = append(some, p.animals[i])
		}
		base := open(tb, w.without(func(a animal) bool { return slices.Contains(some, a.Name) }))
		for i, animal := range some {
			prompts += float64(w.round(base, "teacher of "+animal, p.player(crowd, players+i), animal).prompts)
		}
		for n := range players {
			for _, animal := range some {
				s.add(guess(base, p.player(crowd, n), animal))
			}
		}
		must(tb, base.Close())
	}
	return s, prompts / float64(crowds*len(p.animals))
}

// fromOneDog returns the second and third of twelve games for each animal, and the last three, on a server that learns it all from them.
func (w world) fromOneDog(tb testing.TB, p panel) (early, late score) {
	base := openSeed(tb, nil)
	for n := range 12 {
		for _, animal := range p.animals {
			if g := w.round(base, fmt.Sprint(n, animal), p.player(0, n), animal); n >= 9 {
				late.add(g)
			} else if n == 1 || n == 2 {
				early.add(g)
			}
		}
	}
	return early, late
}

// BenchmarkOverlookers plays the panels to tune on and those to report. If SSHGAMES_RATINGS
// names a folder for [world.readRatings], it plays those too.
func BenchmarkOverlookers(b *testing.B) {
	w := newWorld(b)
	panels := map[string]panel{
		"tuning-mild": w.overlookers("tuning", 0, mild), "tuning-harsh": w.overlookers("tuning", 0, harsh),
		"held-out-mild": w.overlookers("held-out", 1, mild), "held-out-harsh": w.overlookers("held-out", 1, harsh),
	}
	if dir := os.Getenv("SSHGAMES_RATINGS"); dir != "" {
		panels["ratings"] = w.raters(w.readRatings(b, dir))
	}
	for name, p := range panels {
		b.Run(name+"/new", func(b *testing.B) {
			for b.Loop() {
				s, overlooked, imagined := w.onANewServer(b, p, 30)
				s.report(b, "")
				b.ReportMetric(overlooked+imagined, "disagree")
				b.ReportMetric(overlooked/(overlooked+imagined), "of-those-no")
			}
		})
		b.Run(name+"/lesson", func(b *testing.B) {
			for b.Loop() {
				s, prompts := w.afterOneLesson(b, p, 3, 5)
				s.report(b, "")
				b.ReportMetric(prompts, "prompts")
			}
		})
		b.Run(name+"/dog", func(b *testing.B) {
			for b.Loop() {
				early, late := w.fromOneDog(b, p)
				early.report(b, "early-")
				late.report(b, "")
			}
		})
	}
}
