package metrics

import (
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestLabelledCountersStartAtZero(t *testing.T) {
	want := []string{`lost_total{what="result"}`, `lost_total{what="checkpoint"}`, `games_total{game="animal"}`}
	manual, err := os.ReadFile("../../docs/limits.md")
	if err != nil {
		t.Fatal(err)
	}
	documented := regexp.MustCompile("\\| `([a-z_]+)` \\|").FindAllSubmatch(manual, -1)
	if len(documented) == 0 {
		t.Fatal("the manual names no reason")
	}
	for _, cell := range documented {
		want = append(want, `refusals_total{reason="`+string(cell[1])+`"}`)
	}
	page := httptest.NewRecorder()
	New().Handler().ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	for _, series := range want {
		if !strings.Contains(page.Body.String(), "\nsshgames_"+series+" 0\n") {
			t.Errorf("%s does not start at 0", series)
		}
	}
}
