package plain

import "sshgames/internal/text"

// ShowTree reads out the newest lessons, and searches the tree.
func (s *Session) ShowTree() error {
	const shown = 5
	for _, l := range s.Visit.Lessons(shown) {
		s.Say("New: " + l.Animal + ", from " + l.Teacher.Name + ".")
	}
	for {
		query, _ := s.Ask("Search the tree for (nothing to stop):")
		if text.Clean(query) == "" {
			return nil
		}
		found := s.Visit.Search(query, shown)
		if len(found) == 0 {
			s.Say("Nothing in the tree matches.")
		}
		for _, e := range found {
			s.Say(e.Question + e.Animal)
			above, _ := s.Visit.Look(e.Route, 1)
			for _, a := range above {
				s.Say("  " + a.Question + " " + a.Reply.String())
			}
		}
	}
}
