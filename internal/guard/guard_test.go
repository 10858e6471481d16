package guard

import (
	"net/netip"
	"strings"
	"testing"
	"time"

	"sshgames/kb/starter"
)

func TestRealAnimalsAndEveryScriptPass(t *testing.T) {
	texts := strings.Split("cockatoo,peacock,woodcock,cock,cock-of-the-rock,cocker spaniel,cockroach,titmouse,great tit,blue-footed booby,"+
		"ass,African wild ass,jackass penguin,sperm whale,shih tzu,shitzu,dik-dik,dickcissel,slippery dick,horny toad,naked mole rat,"+
		"assassin bug,sea cucumber,Maine Coon,raccoon,pussycat,pussy cat,bass,wrasse,crappie,butterfly,sexton beetle,nudibranch,shag,bushtit,"+
		"bastard sole,hoopoe,Does it have an anal fin?,Does it eat grass?,Is it prickly?,Has it got a tail?,кошка,сом,猫,قطة,बिल्ली,γάτα,émeu", ",")
	s, err := starter.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range s.Tree {
		texts = append(texts, step.Animal+step.Question)
	}
	f := NewFilter(nil, nil)
	for _, text := range texts {
		if f.BlocksLesson(text) {
			t.Errorf("%q is blocked", text)
		}
	}
	for _, name := range []string{"Cassandra", "Hancock", "Yamashita", "Scunthorpe", "Дмитрий", "美咲", "user455"} {
		if f.Blocks(name) {
			t.Errorf("the name %q is blocked", name)
		}
	}
}

func TestAbuseIsBlockedThroughDisguises(t *testing.T) {
	f := NewFilter(nil, nil)
	for _, text := range []string{"fuck", "FUCKING cat", "motherfucker", "f u c k", "f.u.c.k", "sh1t", "sh!t!", "fu\u0441k", "fück", "ｆｕｃｋ", "kiss my ass", "dickhead", "a$$hole"} {
		if !f.BlocksLesson(text) || !f.Blocks(text) {
			t.Errorf("%q passes", text)
		}
	}
}

func TestOperatorsWords(t *testing.T) {
	f := NewFilter([]string{"Broccoli soup", "笨蛋", " "}, []string{"crap"})
	for text, want := range map[string]bool{"I like BROCCOLI-soup": true, "broccoli": false, "你是笨蛋吗": true, "crap crap crap": false} {
		if f.Blocks(text) != want {
			t.Errorf("Blocks(%q) is not %v", text, want)
		}
	}
	if (*Filter)(nil).Blocks("fuck") {
		t.Error("a filter that is off blocks")
	}
}

func TestBucketsRefillAndAreForgotten(t *testing.T) {
	b, now := NewBuckets[int](2, time.Second), time.Now()
	for i, want := range []bool{true, true, false} {
		if b.Has(0, now) != want || b.Take(0, now) != want {
			t.Errorf("take %d is not %v", i+1, want)
		}
	}
	for key := range 10_000 {
		if now = now.Add(time.Second); !b.Take(key, now) {
			t.Fatalf("key %d has no token", key)
		}
	}
	if b.buckets.Len() > 100 {
		t.Errorf("%d buckets are kept", b.buckets.Len())
	}
}

func TestIPv6CountsByNetwork(t *testing.T) {
	for addr, want := range map[string]string{"2001:db8::1:2:3:4": "2001:db8::/64", "::ffff:192.0.2.1": "192.0.2.1/32"} {
		if got := Network(netip.MustParseAddr(addr)).String(); got != want {
			t.Errorf("%s counts as %s", addr, got)
		}
	}
}
