package command

func recordCommands() []command { return nil }
