package draw

import (
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/width"
)

const letterKeys = "qwertyuiopasdfghjklzxcvbnm"

// layouts pairs what other keyboards send with the keys at the same places on an
// American one. A space stands where a layout sends ASCII, or nothing of its own.
var layouts = []struct{ sends, keys string }{
	{"йцукенгшщзфывапролдячсмить", letterKeys}, // Russian
	{"іў", "so"}, // where Ukrainian and Belarusian differ
	{" ςερτυθιοπασδφγηξκλζχψωβνμ", letterKeys}, // Greek
	{"  קראטוןםפשדגכעיחלךזסבהנמצ", letterKeys}, // Hebrew
	{"ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة", letterKeys}, // Arabic
	{"یظطزذدپ", "dzxcbnm"},                     // where Persian differs
	{"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", letterKeys}, // Korean
	{"ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท", letterKeys}, // Thai
	{`&é"'(`, "12345"},   // French and Belgian
	{"+ěščř", "12345"},   // Czech
	{"١٢٣٤٥؟", "12345?"}, // Arabic
	{"۱۲۳۴۵", "12345"},   // Persian
}

var keyAtPlace = func() map[rune]rune {
	places := map[rune]rune{}
	for _, layout := range layouts {
		for i, sent := range []rune(layout.sends) {
			if sent != ' ' {
				places[sent] = rune(layout.keys[i])
			}
		}
	}
	return places
}()

// KeyOf names the key that msg is, or returns "". Caps Lock, full-width forms and the
// keyboard's layout make no difference. A field takes msg itself, and so the real letter.
func KeyOf(msg tea.Msg) string {
	key, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return ""
	}
	sent, size := utf8.DecodeRuneInString(key.Text)
	if size == 0 || size < len(key.Text) {
		return key.String()
	}
	r := unicode.ToLower(sent)
	if placed, ok := keyAtPlace[r]; ok {
		r = placed
	} else if form := width.LookupRune(r); form.Kind() == width.EastAsianFullwidth {
		r = form.Narrow()
	}
	switch r {
	case ' ':
		return "space"
	case sent:
		return key.Text
	}
	return string(r)
}
