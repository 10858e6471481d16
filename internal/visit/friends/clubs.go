package friends

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

// MaxClubName is the most characters in the name of a club.
const MaxClubName = 24

// Orders are the words that follow the command "club", which no club's name may begin with.
var Orders = []string{"new", "join", "leave", "say", "report", "remove", "code", "help"}

// NewClub founds a club, and returns its code.
func (c *Circle) NewClub(name string) (code string, err error) {
	v := c.visitor
	name = text.Clean(name)
	first, _, _ := strings.Cut(strings.ToLower(name), " ")
	me, err := c.me()
	switch {
	case err != nil:
		return "", err
	case name == "" || utf8.RuneCountInString(name) > MaxClubName:
		return "", fmt.Errorf("a club's name has 1 to %d characters", MaxClubName)
	case strings.Contains(name, ":"), slices.Contains(Orders, first):
		return "", fmt.Errorf("a club's name has no colon, and begins with none of these words: %s", strings.Join(Orders, ", "))
	case v.Filter.Blocks(name), v.Filter.BlocksName(name):
		return "", v.Blocked()
	}
	if err := v.Spend(v.Rates.Clubs, ""); err != nil {
		return "", err
	}
	code = newCode()
	return code, v.Failed("found the club", v.Players.NewClub(v.Ctx, me, name, code))
}

// JoinClub returns the name of the club.
func (c *Circle) JoinClub(code string) (name string, err error) {
	v := c.visitor
	me, err := c.me()
	if err = cmp.Or(err, v.May(v.Rates.WrongCodes), v.May(v.Rates.Clubs)); err != nil {
		return "", err
	}
	limit := v.Rates.Clubs
	if name, err = v.Players.JoinClub(v.Ctx, me, strings.ToUpper(text.Clean(code))); errors.Is(err, players.ErrNoClub) {
		limit = v.Rates.WrongCodes
	}
	_ = v.Spend(limit, "")
	return name, v.Failed("join the club", err)
}

// Redeem takes a code that may be a challenge's or a club's. It joins the club and returns
// its name, or returns none for a challenge.
func (c *Circle) Redeem(code string) (club string, err error) {
	if _, err := c.FindChallenge(code); !errors.Is(err, errNoChallenge) {
		return "", err
	}
	if club, err = c.JoinClub(code); errors.Is(err, players.ErrNoClub) {
		err = errors.New("that is the code of no club, and of no challenge for you")
	}
	return club, err
}

// A membership is a club that the visitor is in.
type membership struct {
	players.Club
	me      string
	members []players.Player // the owner first
}

// memberships returns the visitor's club of some name, or with none all their clubs.
func (c *Circle) memberships(name string) (found []membership, _ error) {
	v := c.visitor
	me, err := c.me()
	if err != nil {
		return nil, err
	}
	clubs, err := v.Players.Clubs(v.Ctx, me)
	for _, club := range clubs {
		if err == nil && (name == "" || text.Same(club.Name, name)) {
			m := membership{Club: club, me: me}
			m.members, err = v.Players.Members(v.Ctx, club.ID)
			found = append(found, m)
		}
	}
	if err == nil && name != "" && len(found) == 0 {
		return nil, fmt.Errorf("you are in no club called %.40q", name)
	}
	return found, v.Failed("read your clubs", err)
}

// membership takes no name for the only club that the visitor is in.
func (c *Circle) membership(name string) (membership, error) {
	found, err := c.memberships(name)
	switch {
	case len(found) == 0 || err != nil:
		return membership{}, cmp.Or(err, errors.New("you are in no club"))
	case len(found) > 1 && name == "":
		return membership{}, errors.New("you are in several clubs, so name one")
	}
	return found[0], nil
}

func (m membership) owned() bool {
	return m.ID != players.Room && len(m.members) > 0 && m.members[0].ID == m.me
}

func (c *Circle) ownClub(name string) (membership, error) {
	m, err := c.membership(name)
	if err == nil && !m.owned() {
		err = errors.New("only the club's owner can do that")
	}
	return m, err
}

// LeaveClub leaves a club to the member who has been in it longest.
func (c *Circle) LeaveClub(name string) error {
	v := c.visitor
	_, refusal := v.Owner() // Their messages go too.
	m, err := c.membership(name)
	if err := cmp.Or(refusal, err); err != nil {
		return err
	}
	return v.Failed("leave the club", v.Players.LeaveClub(v.Ctx, m.ID, m.me))
}

// RemoveMember takes somebody out of the owner's club. They know its code, so that changes
// too, and the new one is returned.
func (c *Circle) RemoveMember(club, name string) (code string, err error) {
	v := c.visitor
	_, refusal := v.Owner()
	m, err := c.ownClub(club)
	if err := cmp.Or(refusal, err); err != nil {
		return "", err
	}
	i := slices.IndexFunc(m.members, func(p players.Player) bool { return text.Same(p.Name, name) && p.ID != m.me })
	if i < 0 {
		return "", fmt.Errorf("%s has no other member called %.40q", m.Name, name)
	}
	if code, err = c.ChangeCode(m.Name); err != nil {
		return "", err
	}
	return code, v.Failed("remove that member", v.Players.LeaveClub(v.Ctx, m.ID, m.members[i].ID))
}

// ChangeCode gives the owner's club a new code, and returns it.
func (c *Circle) ChangeCode(club string) (string, error) {
	v, code := c.visitor, newCode()
	m, err := c.ownClub(club)
	if err != nil {
		return "", err
	}
	return code, v.Failed("change the code", v.Players.SetClubCode(v.Ctx, m.ID, code))
}

// Post writes a message on a club's wall.
func (c *Circle) Post(club, typed string) error {
	v := c.visitor
	m, err := c.membership(club)
	if err != nil {
		return err
	}
	message, err := v.Utter(typed, v.Rates.Wall)
	if err != nil {
		return err
	}
	return v.Failed("save the message", v.Players.Post(v.Ctx, m.ID, m.me, message))
}

// ReportMessage tells the moderators of a message on the wall of one of the visitor's clubs.
func (c *Circle) ReportMessage(id int64) error {
	v := c.visitor
	clubs, err := c.memberships("")
	for _, m := range clubs {
		wall, err := v.Players.Wall(v.Ctx, m.ID, m.me)
		if i := slices.IndexFunc(wall, func(m players.Message) bool { return m.ID == id }); i >= 0 {
			return v.Report(players.Report{Kind: "message", Text: wall[i].Text, AuthorID: wall[i].AuthorID})
		} else if err != nil {
			return v.Failed("read the wall", err)
		}
	}
	return cmp.Or(err, fmt.Errorf("no wall of yours has a message %d", id))
}
