// Package neural is a small fully connected network. Every product is converted to float32 on its own, which keeps
// a compiler from fusing it with a sum, so all platforms agree to the last bit.
package neural

import (
	"encoding/binary"
	"io"
	"math"
	"math/rand/v2"
)

// Widest is the most units in a layer.
const Widest = 64

// Layer is one layer's values. Those past its width are 0.
type Layer [Widest]float32

// Net has rectified hidden layers, and a linear last one. It may be read from many goroutines.
type Net struct {
	widths []int
	// weights holds, for each layer, its biases and then a row for each of its inputs.
	weights []float32
}

// New makes a net of these widths, the inputs' first, whose outputs are all 0.
func New(rng *rand.Rand, widths ...int) *Net {
	n := &Net{widths: widths}
	for at, width := range widths[1:] {
		reach := float32(math.Sqrt(6 / float64(widths[at])))
		for i := range (widths[at] + 1) * width {
			var weight float32
			if i >= width && at < len(widths)-2 {
				weight = float32((rng.Float32() - .5) * 2 * reach)
			}
			n.weights = append(n.weights, weight)
		}
	}
	return n
}

// Save writes the weights, and Load reads them into a net of the same widths.
func (n *Net) Save(w io.Writer) error { return binary.Write(w, binary.LittleEndian, n.weights) }

// Load is the reverse of Save.
func (n *Net) Load(r io.Reader) error { return binary.Read(r, binary.LittleEndian, n.weights) }

// mostLayers counts the inputs too.
const mostLayers = 4

// Run gives the outputs.
func (n *Net) Run(inputs *Layer) Layer {
	var layers [mostLayers]Layer
	return *n.run(inputs, &layers)
}

func (n *Net) run(inputs *Layer, layers *[mostLayers]Layer) *Layer {
	layers[0] = *inputs
	weights, last := n.weights, len(n.widths)-1
	for at, width := range n.widths[1:] {
		out := layers[at+1][:width]
		weights = weights[copy(out, weights):]
		for _, input := range layers[at][:n.widths[at]] {
			if input != 0 {
				addScaled(out, weights, input)
			}
			weights = weights[width:]
		}
		for i := 0; at+1 < last && i < width; i++ {
			if out[i] < 0 {
				out[i] = 0
			}
		}
	}
	return &layers[last]
}

func addScaled(to, row []float32, times float32) {
	for i, weight := range row[:len(to)] {
		to[i] += float32(weight * times)
	}
}

// Exp is near e to the x between -16 and 4, where x is held. The library's differs between platforms.
func Exp(x float32) float32 {
	x = 1 + min(max(x, -16), 4)/256
	for range 8 {
		x = float32(x * x)
	}
	return x
}
