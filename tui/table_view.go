package tui

import (
	"math"
	"strconv"

	"sshgames/engine/dice"
	"sshgames/engine/table"
	"sshgames/internal/text"
)

const (
	// A window of at least sideChatFrom columns gives chat a column of its own.
	sideChatFrom  = 124
	sideChatWidth = 36
	gutter        = 3
	widestTable   = 156
	widestSolo    = 104
)

func (t *atTable) widest() int {
	switch {
	case t.showsShare():
		return math.MaxInt
	case t.window.width < widestSolo+2:
		return largest.width
	case t.now.Solo():
		return widestSolo
	}
	return min(t.window.width-2, widestTable)
}

// A pane is the room for the game itself.
type pane struct {
	size
	chat bool // it must also find a place for the chat
	lent int  // rows that an alert has taken for now
}

// usual is the height that a layout is chosen by, so that an alert does not change it.
func (p pane) usual() int { return p.height + p.lent }

func (t *atTable) view(room size) []string {
	alert := t.alert(room.width)
	room.height -= len(alert)
	var lines []string
	if room.width < sideChatFrom || t.now.Solo() {
		lines = t.game(pane{size: room, chat: !t.now.Solo(), lent: len(alert)})
	} else {
		left := room.width - sideChatWidth
		lines = t.game(pane{size: size{left - gutter, room.height}, lent: len(alert)})
		lines = t.beside(lines, left, t.chat.pane(t.theme, size{sideChatWidth, room.height}))
	}
	if len(alert) == 0 {
		return lines
	}
	lines = append(lines, make([]string, max(room.height-len(lines), 0))...)
	return append(lines[:room.height], alert...)
}

// alert is the bottom lines, which are for what needs the player's eye now.
func (t *atTable) alert(width int) []string {
	switch err := t.table.Ended(); {
	case err != nil:
		return t.wrap(text.Sentence(err), width, t.bad)
	case t.question != nil:
		return t.wrap(t.question.text, width, t.accent.with(t.cursor))
	case t.notice != "":
		return t.wrap(t.notice, width, t.bad)
	case t.greeting != "":
		return []string{t.good.on(t.clip(t.greeting, width))}
	}
	return nil
}

func (t *atTable) game(room pane) []string {
	switch v := &t.now; {
	case v.Phase == table.Waiting:
		return t.withTalk(t.waiting(room.size), room)
	case t.review != nil:
		return t.review.view(t.theme, room.size)
	case t.showsShare():
		return t.dailyResult(room.size)
	case v.Phase == table.Over && !t.showCard:
		return t.withTalk(t.result(size{room.width, room.height - t.chatRows(room)}), room)
	case v.Game == table.Quick:
		return t.withTalk(t.quick(room.size), room)
	}
	return t.scorecard(room)
}

// chatRows is the least that a pane must spare for the chat.
func (t *atTable) chatRows(room pane) int {
	if room.chat && (t.chat.typing() || len(t.chat.lines) > 0) {
		return 1
	}
	return 0
}

// withTalk fills the room under lines with the latest news, and under that the chat.
// Neither pushes the other out of its rows.
func (t *atTable) withTalk(lines []string, room pane) []string {
	const mostNews, roomy, leastTalk = 12, 6, 2
	lines = lines[:max(min(len(lines), room.height-t.chatRows(room)), 0)]
	if room.gap() != nil && room.lent == 0 && room.height-len(lines) > leastTalk {
		room.height-- // for a gap above the keys, which an alert may take
	}
	if room.height-len(lines) >= roomy {
		lines = append(lines, "")
	}
	free := room.height - len(lines)
	if !room.chat || free < roomy-1 && t.chatRows(room) == 0 {
		return append(lines, t.news(&t.now.TableView, size{room.width, min(free, mostNews)})...)
	}
	newsRows := min(free*2/5, mostNews)
	news := t.news(&t.now.TableView, size{room.width, newsRows})
	lines = append(append(lines, news...), make([]string, newsRows-len(news))...)
	return append(lines, t.chat.pane(t.theme, size{room.width, free - newsRows})...)
}

func (t *atTable) waiting(room size) []string {
	v := &t.now
	privacy := "listed"
	if v.Private() {
		privacy = "private"
	}
	lines := t.stack(room.gap(),
		[]string{t.accent.on("Code: ", v.Code) + t.faint.on("  ", v.Title(), ", ", privacy)}, room.gap(),
		[]string{"Friends join with:"}, t.wrap(t.table.Invitation(), room.width, t.strong), room.gap())
	for i := range table.MaxSeats {
		seat := t.faint.on("free")
		if i < len(v.Seats) {
			seat = v.Seats[i].Name + t.faint.on(t.marks(&v.Seats[i]))
		}
		lines = append(lines, t.clip(strconv.Itoa(i+1)+"  "+seat, room.width))
	}
	if t.now.You != v.Host {
		lines = append(lines, t.accent.on(t.clip("Waiting for "+v.HostName()+" to start.", room.width)))
	}
	return lines
}

// marks is what there is to know about a seat beside its name.
func (t *atTable) marks(s *table.Seat) (marks string) {
	if t.isMine(s) {
		marks += " (you)"
	}
	if s.Wins > 0 && t.now.Phase == table.Playing {
		marks = t.cat(marks, " (", text.Count(s.Wins, "win"), ")")
	}
	switch {
	case s.Presence != table.Here:
		marks += " (away)"
	case s.Bot == 0 && s.ID == t.now.Host && t.now.Phase == table.Waiting:
		marks += " (host)"
	case s.Unranked:
		marks += " (unranked)"
	}
	return marks
}

func (t *atTable) isMine(s *table.Seat) bool { return s.Bot == 0 && s.ID == t.now.You }

func (t *atTable) standings(width int) []string {
	lines := t.stack()
	for _, s := range t.now.Standings() {
		mark := "  "
		if t.now.Phase == table.Over && s.Place == 1 {
			mark = t.cat(t.accent.on(t.star), " ")
		} else if t.now.Phase == table.Playing && s.Seat == &t.now.Seats[t.now.Turn] {
			mark = t.cat(t.accent.on(t.pointer), " ")
		}
		name := t.cat(s.Name, t.faint.on(t.marks(s.Seat)))
		if cells(name) > width-9 {
			name = t.clip(s.Name, width-9)
		}
		score := strconv.Itoa(s.Score())
		lines = append(lines, t.cat(mark, strconv.Itoa(s.Place), ". ", name, spaces(width-5-cells(name)-len(score)), t.strong.on(score)))
	}
	return lines
}

// whoseTurn is the line that says who everybody is waiting for, and for how long.
// A long name gives way to the clock and to what follows it.
func (t *atTable) whoseTurn(then string, width int) string {
	var who string
	switch v := &t.now; {
	case v.Phase != table.Playing:
		return dice.GameOver
	case v.Awaited() != "":
		who = v.Awaited()
	case v.MyTurn():
		who = t.accent.on("Your turn")
	default:
		who = t.cat(v.Seats[v.Turn].Name, " is playing")
	}
	then = t.cat(t.clock.view(t.theme), then)
	return t.cat(t.clip(who, width-cells(then)), then)
}

func (t *atTable) round() string {
	round := t.cat("Round ", strconv.Itoa(t.now.Round), " of ", strconv.Itoa(t.now.Game.Rounds()))
	if n := t.now.Spectators; n > 0 {
		round += ", " + strconv.Itoa(n) + " watching"
	}
	return round
}
