package plain

import "sshgames/internal/text"

// tree reads out the newest lessons, and searches the tree.
func (s *session) tree() {
	const shown = 5
	base := s.visit.Animals
	for _, l := range s.visit.Lessons(shown) {
		s.say("New: " + l.Animal + ", from " + l.Teacher.Name + ".")
	}
	for {
		query, _ := s.ask("Search the tree for (nothing to stop):")
		if text.Clean(query) == "" {
			return
		}
		found := base.Search(query, shown)
		if len(found) == 0 {
			s.say("Nothing in the tree matches.")
		}
		for _, e := range found {
			s.say(e.Question + e.Animal)
			above, _ := base.Look(e.Route, 1)
			for _, a := range above {
				s.say("  " + a.Question + " " + a.Reply.String())
			}
		}
	}
}
