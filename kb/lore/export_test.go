package lore

// ForgetQuestions has each question read afresh.
func ForgetQuestions() { lately.Purge() }
