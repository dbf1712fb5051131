package bot

// A bot must choose alike on every platform. So this package uses only the four basic operations,
// and rounds each product that feeds a sum, which some processors would otherwise fuse.

func times(a, b float64) float64 { return float64(a * b) }

// mix goes from a to b as share goes from 0 to 1.
func mix(a, b, share float64) float64 { return a + times(b-a, share) }

// either is the chance of at least one of two independent events.
func either(a, b float64) float64 { return mix(a, 1, b) }

// unsure keeps a chance away from 0 and 1.
func unsure(chance float64) float64 { return min(max(chance, 0.02), 0.98) }

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
