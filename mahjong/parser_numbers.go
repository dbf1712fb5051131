package mahjong

import (
	"fmt"
	"slices"
	"strings"
)

// bareScripts finds the scripts whose numbers need no suit. In Japanese notation kanji are the
// characters, circled digits the dots, and plain digits the bamboo. A text uses it if it has a circled
// digit, or both other scripts and no suit at all. A script that has a suit anywhere needs one everywhere.
func (p *parser) bareScripts() [scripts]bool {
	var used, suited [scripts]bool
	for at, r := range p.text {
		n, ok := numeralOf(r)
		if !ok {
			continue
		}
		if next := p.beside(at, 1); p.runeAt(next) != '花' {
			_, hasSuit := p.suitAt(next)
			used[n.script], suited[n.script] = true, suited[n.script] || hasSuit
		}
	}
	japanese := p.circled || used[kanji] && used[digits] && !suited[kanji] && !suited[digits]
	return [...]bool{kanji: japanese && !suited[kanji], circled: true, digits: japanese && !suited[digits]}
}

// closeSuit gives a suit to the waiting numbers that are in the script of the last one.
func (p *parser) closeSuit(suit Suit, written rune) error {
	first := len(p.ranks) - 1
	last := p.ranks[first].script
	for first > 0 && p.ranks[first-1].script == last {
		first--
	}
	if p.circled && (last == circled) != (suit == Dots) && last != digits && suit != Flowers || slices.ContainsFunc(p.ranks[:first], p.needsSuit) {
		text := spellRanks(p.ranks) + string(written)
		return refuse(UnclearNumerals, text,
			"%.30s mixes two ways of writing numbers, which may mean two suits: put m, p or s after each group", text)
	}
	if err := p.closeBare(first); err != nil {
		return err
	}
	for _, n := range p.ranks {
		if err := p.addRank(n, suit, written); err != nil {
			return err
		}
	}
	p.ranks = p.ranks[:0]
	return nil
}

// readBird takes 幺鸡, the one of bamboo, which also gives its suit to the numbers before it.
func (p *parser) readBird() error {
	one := numeral{1, digits}
	if waiting := len(p.ranks); waiting > 0 && p.needsSuit(p.ranks[waiting-1]) {
		one.script = p.ranks[waiting-1].script
	}
	p.ranks = append(p.ranks, one)
	return p.closeSuit(Bamboo, '条')
}

func (p *parser) needsSuit(n numeral) bool { return !p.bare[n.script] }

// closeBare takes the first so many waiting numbers, which no suit follows.
func (p *parser) closeBare(count int) error {
	if slices.ContainsFunc(p.ranks[:count], p.needsSuit) {
		text := spellRanks(p.ranks[:count])
		return refuse(MissingSuit, text, "%.20s has no suit: put m, p, s or z after it", text)
	}
	for _, n := range p.ranks[:count] {
		if err := p.addRank(n, Suit(n.script), rune(suitLetters[n.script])); err != nil {
			return err
		}
	}
	p.ranks = slices.Delete(p.ranks, 0, count)
	return nil
}

func (p *parser) addRank(n numeral, suit Suit, written rune) error {
	if n.rank == 0 && n.script == digits && suit < Honours {
		n.rank = 5 // a red five
	}
	tile := NewTile(suit, n.rank)
	if tile == noTile {
		return refuse(NoSuchTile, fmt.Sprintf("%d%c", n.rank, written),
			"there is no tile %d%c: that suit runs from 1 to %d", n.rank, written, suit.ranks())
	}
	return p.add(tile)
}

// isAlone reports whether the number at a place has none of its own script beside it.
func (p *parser) isAlone(at int) bool {
	n, _ := numeralOf(p.runeAt(at))
	return !slices.ContainsFunc([]int{at - 1, at + 1}, func(next int) bool {
		other, ok := numeralOf(p.runeAt(next))
		return ok && other.script == n.script
	})
}

// readDash takes a range, such as 1-9万 or 一万到九万, or a dash that only separates, as in 123m-456p.
func (p *parser) readDash(dash rune) error {
	before, after := p.beside(p.at, -1), p.beside(p.at, 1)
	suit, suited := suitOf(p.runeAt(before))
	if suited {
		before--
	}
	from, hasFrom := numeralOf(p.runeAt(before))
	to, hasTo := numeralOf(p.runeAt(after))
	alone := p.isAlone(before) && p.isAlone(after)
	nextSuit, closed := suitOf(p.runeAt(after + 1))
	numbers := hasFrom && hasTo && from.script == to.script && from.rank != 0 && (!suited || alone && closed && nextSuit == suit)
	gap, hyphen := to.rank-from.rank, strings.ContainsRune(hyphens, dash)
	if after >= len(p.text) || numbers && gap == 1 || hyphen && (!numbers || gap == 0 || gap == -1 || gap < 0 && !alone) {
		return nil
	}
	chained := strings.ContainsRune(hyphens, p.runeAt(p.beside(before, -1))) && isNumeral(p.runeAt(p.beside(before, -1)-1)) ||
		strings.ContainsRune(hyphens, p.runeAt(p.beside(after, 1)))
	if !numbers || !alone || gap <= 0 || chained || suited && hyphen {
		text := string(p.text[max(before, 0) : after+1])
		return refuse(UnclearRange, text, "%.20q may be a run or two tiles: write out each number, or a run as in 1-9m", text)
	}
	for from.rank++; from.rank < to.rank; from.rank++ {
		p.ranks = append(p.ranks, from)
	}
	return nil
}

// readFlowers takes 花. With one number before or after it, that is a count. Several name the tiles, as with f.
func (p *parser) readFlowers() error {
	at := p.beside(p.at, -1)
	count, ok := numeralOf(p.runeAt(at))
	ok = ok && len(p.ranks) > 0
	switch {
	case ok && (!p.isAlone(at) || p.numbersFlowers || len(p.ranks) > 1 && p.needsSuit(p.ranks[len(p.ranks)-2])):
		return p.closeSuit(Flowers, '花')
	case ok:
		p.ranks = p.ranks[:len(p.ranks)-1]
	default:
		if at = p.beside(p.at, 1); strings.ContainsRune("xX×*:", p.runeAt(at)) {
			at = p.beside(at, 1)
		}
		_, suited := suitOf(p.runeAt(p.beside(at, 1)))
		if count, ok = numeralOf(p.runeAt(at)); !ok || suited || !p.isAlone(at) {
			return missingRank('花')
		}
		p.at = at
	}
	if p.Flowers != nil || count.rank > Flowers.ranks() {
		return unclearFlowers()
	}
	p.Flowers = &count.rank
	return nil
}

func spellRanks(ranks []numeral) string {
	var text strings.Builder
	for _, n := range ranks {
		text.WriteRune(n.usual())
	}
	return text.String()
}
