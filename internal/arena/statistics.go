package arena

import "math"

// sample sums observations.
type sample struct{ count, sum, squares float64 }

func (s *sample) add(x float64) { s.merge(sample{1, x, float64(x * x)}) }

func (s *sample) merge(other sample) {
	s.count, s.sum, s.squares = s.count+other.count, s.sum+other.sum, s.squares+other.squares
}

func (s sample) mean() float64 { return s.sum / s.count }

// interval is the mean's 95% interval, by Student's t. One observation has none, and gets its mean.
func (s sample) interval() [2]float64 {
	mean, margin := s.mean(), 0.0
	if s.count > 1 {
		variance := max(0, s.squares-float64(s.sum*mean)) / (s.count - 1)
		margin = float64(studentT(s.count-1) * math.Sqrt(variance/s.count))
	}
	return [2]float64{mean - margin, mean + margin}
}

// studentT is the 97.5th percentile: tabled for few degrees of freedom, and then by Fisher's
// expansion about the normal's, which is within 0.002 from five on.
func studentT(freedom float64) float64 {
	if freedom < 5 {
		return []float64{12.706, 4.303, 3.182, 2.776}[int(freedom)-1]
	}
	return 1.959964 + (2.372271+(2.822499+(2.555850+1.589534/freedom)/freedom)/freedom)/freedom
}

// tally is the challenger's account: points by deal, and all else by game.
type tally struct {
	points, wins sample
	figures      map[string]*sample
}

func (t *tally) figure(name string) *sample {
	if t.figures == nil {
		t.figures = map[string]*sample{}
	}
	if t.figures[name] == nil {
		t.figures[name] = &sample{}
	}
	return t.figures[name]
}

func (t *tally) note(name string, value float64) { t.figure(name).add(value) }

func (t *tally) merge(other tally) {
	t.points.merge(other.points)
	t.wins.merge(other.wins)
	for name, figure := range other.figures {
		t.figure(name).merge(*figure)
	}
}
