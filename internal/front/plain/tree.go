package plain

import "sshgames/internal/text"

// ShowTree reads out the newest lessons, and searches the tree.
func (s *session) ShowTree() error {
	const shown = 5
	for _, l := range s.visit.Lessons(shown) {
		s.say("New: " + l.Animal + ", from " + l.Teacher.Name + ".")
	}
	for {
		query, _ := s.ask("Search the tree for (nothing to stop):")
		if text.Clean(query) == "" {
			return nil
		}
		found := s.visit.Search(query, shown)
		if len(found) == 0 {
			s.say("Nothing in the tree matches.")
		}
		for _, e := range found {
			s.say(e.Question + e.Animal)
			above, _ := s.visit.Look(e.Route, 1)
			for _, a := range above {
				s.say("  " + a.Question + " " + a.Reply.String())
			}
		}
	}
}
