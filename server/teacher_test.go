package server_test

import "testing"

func TestTeacherSeesWhoTaughtWhatAndSettlesADispute(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, inClass, smallTree)
	h.pupil("ada").Start("animal").PlayAnimal("rat", "Does it squeak?")
	h.pupil("bob").Run("animal", "n\nn\nn\nn\nn\nrat\n")
	h.moderate(t, []adminStep{
		{"teachers", 0, `^ada +1 lesson: rat\n`},
		{"disputes", 0, `(?m)^rat: Does it squeak\?  \d yes \(ada\), 1 no \(bob\)$`},
		{"answer rat: Does it sqeak? = yes", 0, "as a new question"},
		{"answer rat Does it squeak? = yes", 1, "Usage"},
		{"answer rat: Does it squeak? = perhaps", 1, "Usage"},
		{"answer mouse: Does it squeak? = yes", 1, `"mouse" is not known`},
		{"answer a Rat: does it squeak = Yes", 0, `^Done: answered .* with yes for "[rR]at"\.\n`},
		{"disputes", 0, "^None"},
		{"answer rat: Is it green? = yes", 0, `and refiled it\. The tree asks for it by name until you set its answer to "Does it hop\?"`},
		{"export csv", 0, "(?m)^rat,yes,"},
		{"export json", 0, `(?s)"version": ?3.*"ruled yes"`},
	})
	expectRun(t, h.pupil("eve"), "animal", "n\nn\nn\ny\n", 0, "Is your animal a dog")
}

func TestARemovedLessonFollowsItsTeacher(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, inClass, smallTree)
	h.pupil("adalind").Start("animal").PlayAnimal("rat", "Does it squeak?")
	h.pupil("bob").Start("animal").PlayAnimal("hen", "Does it cluck?")
	h.moderate(t, []adminStep{{"remove rat", 0, "Done"}, {"merge hen = frog", 0, "Done"}, {"rename-player bob = rob", 0, "Done"}})
	expectRun(t, h.dial("mia", moderatorKey), "admin forget adalind", "yes\n", 0, "Done")
	h.expectNoTrace(t, "adalind")
	start(t, h.config).moderate(t, []adminStep{
		{"removed", 0, `"hen", merged into "frog"\n.*"rat", removed\n`},
		{"restore a rat", 0, "^Done"},
		{"restore hen", 0, "^Done"},
		{"restore hen", 1, `^No "hen" was removed or merged`},
		{"animal rat", 0, "taught by: a former player"},
		{"animal hen", 0, "^hen\n  taught by: rob"},
	})
}
