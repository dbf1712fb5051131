package bot

import (
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/bot/neural"
	"github.com/parlor/parlor/mahjong"
)

// What the reader says of one rival and one kind. Each output is the logarithm of a rate, over its usual one.
const (
	// winsOn is the chance that it wins on a discard of the kind, and costs what that is expected to cost, in usual payments.
	winsOn = iota
	costs
	// holds is the chance that it holds one unseen copy, and throws that it discards that copy in one of its next turns.
	holds
	throws
	// waitsOn is the chance that it wins if it draws the kind.
	waitsOn
	readings
)

var usualReading = [readings]float32{.01, .01, .13, .01, .01}

// reading is what the master makes of its rivals' hands.
type reading struct {
	risks [mahjong.Kinds]risk
	// drawn and discarded are as a forecast's.
	drawn, discarded [mahjong.Kinds]float32
	// threat is the chance that a rival wins on its own next draw, and worst the most that one of them adds to it.
	threat, worst float32
	// push is the risk of discarding whatever is drawn next.
	push risk
}

func (o *outlook) read(reader *neural.Net) *reading {
	r := new(reading)
	var waits [yixing.Seats][mahjong.Kinds]float32
	for places := 1; places < yixing.Seats; places++ {
		s := o.readSigns((o.view.Seat + places) % yixing.Seats)
		for t := range allKinds.All() {
			if o.unseen[t] == 0 && o.view.Hand()[t] == 0 {
				continue
			}
			outputs := reader.Run(&s.of(t).Layer)
			rate := func(which int) float32 { return min(mul(usualReading[which], neural.Exp(outputs[which])), 1) }
			r.risks[t] = risk{min(r.risks[t].chance+rate(winsOn), .9), r.risks[t].loss + mul(rate(costs), s.usualPayment)}
			r.drawn[t] += rate(holds)
			r.discarded[t] += rate(throws)
			waits[places][t] = rate(waitsOn)
		}
	}
	for t, held := range r.drawn {
		r.drawn[t] = max(1-held, .05)
	}
	o.normalise(&r.drawn)
	o.normalise(&r.discarded)
	for places := range waits {
		var threat float32
		for t, waitsOn := range waits[places] {
			threat += mul(waitsOn, mul(r.drawn[t], float32(o.unseen[t])))
		}
		r.threat, r.worst = r.threat+threat, max(r.worst, threat)
	}
	for t, each := range r.risks {
		likely := mul(r.drawn[t], float32(o.unseen[t]))
		r.push = risk{r.push.chance + mul(likely, each.chance), r.push.loss + mul(likely, each.loss)}
	}
	return r
}

// inform puts the reading in place of an appraisal's rules of thumb.
func (r *reading) inform(a *appraisal) {
	a.drawn, a.discarded = r.drawn, r.discarded
	for t, each := range r.risks {
		// A deal-in saves what the hand would have cost anyway.
		a.thumb.danger[t].chance, a.thumb.danger[t].loss = int(mul(each.chance, 1000)+.5), int(mul(each.loss-mul(each.chance, a.stake[0]), point))
	}
}
