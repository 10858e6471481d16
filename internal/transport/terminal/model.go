package terminal

// A Framer is a model that draws into a buffer, which saves making a string of each
// frame. Its View is not called.
type Framer interface {
	// AppendFrame appends what would be the content of its view. It must not keep buf.
	AppendFrame(buf []byte) (frame []byte, caret Caret)
}

// A Recipient is a model that is given a mailbox before Init. It then needs no command,
// and so no goroutine, to wait for a timer or for news.
type Recipient interface{ UseMailbox(*Mailbox) }

// A Parter is a model that leaves some lines on the terminal after it has ended.
type Parter interface{ Parting() []string }

// A Drafter is a model that can hold typing which Esc would lose. While it does, Esc
// waits longer to see whether it begins another key.
type Drafter interface{ HasDraft() bool }

// A Ringer is a model that can ring the terminal's bell, in the same packet as a frame.
type Ringer interface {
	// Rings reports whether the bell has been called for since it was last asked.
	Rings() bool
}
