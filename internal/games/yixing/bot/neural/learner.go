package neural

import "math"

// Learner changes a net's weights by Adam.
type Learner struct {
	net                      *Net
	gradient, mean, variance []float32
	// fade is how much of the variance is still its first 0.
	fade float32
}

// Learner begins to teach a net.
func (n *Net) Learner() *Learner {
	size := len(n.weights)
	return &Learner{n, make([]float32, size), make([]float32, size), make([]float32, size), 1}
}

// Add takes in one example. slope turns the net's outputs into the loss's slope at each of them.
func (l *Learner) Add(inputs *Layer, slope func(outputs *Layer)) {
	var layers [mostLayers]Layer
	widths, end := l.net.widths, len(l.gradient)
	slopes := *l.net.run(inputs, &layers)
	slope(&slopes)
	for at := len(widths) - 2; at >= 0; at-- {
		var before Layer
		after, width := slopes[:widths[at+1]], widths[at+1]
		end -= (widths[at] + 1) * width
		addScaled(l.gradient[end:][:width], after, 1)
		for i, input := range layers[at][:widths[at]] {
			if row := end + (i+1)*width; input != 0 {
				addScaled(l.gradient[row:][:width], after, input)
				for j := 0; at > 0 && j < width; j++ {
					before[i] += float32(l.net.weights[row+j] * after[j])
				}
			}
		}
		slopes = before
	}
}

// Step learns from the examples since the last one. Each weight also shrinks by decay times the rate.
func (l *Learner) Step(rate, decay float32) {
	const meanKeeps, varianceKeeps = .9, .999
	l.fade = float32(l.fade * varianceKeeps)
	for i, g := range l.gradient {
		l.mean[i] = float32(l.mean[i]*meanKeeps) + float32(g*(1-meanKeeps))
		l.variance[i] = float32(l.variance[i]*varianceKeeps) + float32(float32(g*g)*(1-varianceKeeps))
		spread := float32(math.Sqrt(float64(l.variance[i]/(1-l.fade)))) + 1e-6
		l.net.weights[i] -= float32(rate * (l.mean[i]/spread + float32(decay*l.net.weights[i])))
	}
	clear(l.gradient)
}
