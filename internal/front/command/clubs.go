package command

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sshgames/internal/text"
	"sshgames/internal/visit/friends"
	"sshgames/internal/visit/records"
)

func clubCommands() set {
	return set{
		heading: "A club's commands:", footer: "If you are in only one club, you can leave out its NAME, and the colon.",
		prefix: "club ", usageWidth: 22,
		commands: []command{
			{"[NAME] [--json]", "the page of a club, or of all yours", showClubs},
			{"new NAME", "found a club, and get its code", newClub},
			{"join CODE", "join one", oneWord(joinClub)},
			{"leave [NAME]", "leave one", func(c *call) error { return c.tell("You have left the club.", c.visit.LeaveClub(c.rest())) }},
			{"say NAME: TEXT", "write on its wall", post},
			{"report NUMBER", "tell the moderators of a message on a wall", reportMessage},
			{"remove NAME: PLAYER", "for the owner: remove a member, and change the code", removeMember},
			{"code [NAME]", "for the owner: change the code", func(c *call) error { return c.tellCode(c.visit.ChangeCode(c.rest())) }},
			{"help", "this list", help},
		},
	}
}

func club(c *call) error {
	if len(c.args) > 0 && slices.Contains(friends.Orders, strings.ToLower(c.args[0])) {
		return c.dispatch(clubCommands())
	}
	return c.run(command{"club [NAME] [--json]", "", showClubs})
}

func newClub(c *call) error { return c.tellCode(c.visit.NewClub(c.rest())) }

func (c *call) tellCode(code string, err error) error {
	return c.tell("Code: "+code+"\n"+`Friends join with "club join `+code+`".`, err)
}

func joinClub(c *call) error {
	name, err := c.visit.JoinClub(c.rest())
	return c.tell("You are a member of "+name+".", err)
}

// inClub parts the arguments into the name of one of the player's clubs, if they begin with one, and the rest.
func (c *call) inClub() (club, rest string) {
	before, after, found := strings.Cut(c.rest(), ":")
	if _, err := c.visit.Clubs(unquote(before)); found && before != "" && err == nil {
		return unquote(before), strings.TrimSpace(after)
	}
	return "", c.rest()
}

func post(c *call) error { return c.tell("Written on the wall.", c.visit.Post(c.inClub())) }

func removeMember(c *call) error { return c.tellCode(c.visit.RemoveMember(c.inClub())) }

func reportMessage(c *call) error {
	id, err := strconv.ParseInt(c.rest(), 10, 64)
	if err != nil {
		return errUsage
	}
	return c.tell("Reported that message to the moderators.", c.visit.ReportMessage(id))
}

func showClubs(c *call) error {
	clubs, err := c.visit.Clubs(c.rest())
	if err != nil {
		return err
	}
	if c.has("--json") {
		return show(c, map[string][]friends.Club{"clubs": clubs})
	}
	pages := []string{}
	for _, club := range clubs {
		pages = append(pages, strings.Join(clubLines(club), "\n"))
		c.visit.ReadWall(club.Name)
	}
	return c.print(cmp.Or(strings.Join(pages, "\n\n"), `You are in no club. Found one with "club new NAME", or see "club help".`))
}

func clubLines(club friends.Club) []string {
	lines := []string{club.Name + " (code " + club.Code + ")", "Members: " + strings.Join(club.Members, ", ") + "."}
	note := func(label string, names []string) {
		if len(names) > 0 {
			lines = append(lines, label+strings.Join(names, ", ")+".")
		}
	}
	for _, today := range club.Today {
		today.IfEmpty = "Nobody yet."
		lines = append(lines, boardLines(today.Board)...)
		note("  Missed it: ", today.Missed)
		note("  Yet to play: ", today.Waiting)
	}
	lines = append(lines, boardLines(records.Board{Title: "Points", About: "this week", Ranks: club.Week, IfEmpty: "Nobody yet."})...)
	note("Last week's winner: ", club.LastWeek)
	lines = append(lines, "The wall has "+text.Count(len(club.Wall), "message")+`; "club say" adds one.`)
	for _, m := range club.Wall {
		lines = append(lines, fmt.Sprintf("%5d  %s  <%s> %s", m.ID, stamp(m.At), m.Author, m.Text))
	}
	return lines
}
