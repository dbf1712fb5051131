package bot

import "github.com/parlor/parlor/internal/games/yixing/bot/neural"

// inputs fills a net's first layer. Changing what is put, or its order, needs new weights.
type inputs struct {
	neural.Layer
	count int
}

func (in *inputs) put(values ...float32) { in.count += copy(in.Layer[in.count:], values) }

func (in *inputs) flags(flags ...bool) {
	for _, is := range flags {
		if is {
			in.Layer[in.count] = 1
		}
		in.count++
	}
}

// oneOf puts a flag for each number from 1 to most, of which the last stands for any higher one too.
func (in *inputs) oneOf(n, most int) {
	for each := 1; each <= most; each++ {
		in.flags(min(n, most) == each)
	}
}

func share(part, whole int) float32 { return float32(part) / float32(max(whole, 1)) }
