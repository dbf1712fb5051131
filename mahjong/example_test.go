package mahjong_test

import (
	"fmt"

	"github.com/parlor/parlor/mahjong"
)

func Example() {
	hand, err := mahjong.ParseHand("23万 456筒 789条 东东中中 白")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(hand, mahjong.Shanten(&hand), mahjong.Improving(&hand))
	// Output: 23m456p789s11577z 1 14m17z
}

func ExampleParse() {
	fmt.Println(mahjong.Parse("9条 东 春 １ｍ"))
	fmt.Println(mahjong.Parse("11111m"))
	// Output:
	// [9s 1z 1f 1m] <nil>
	// [] a fifth copy of 1m: there are only four of each tile
}

func ExampleWaits() {
	nineGates, _ := mahjong.ParseHand("1112345678999m")
	fmt.Println(mahjong.Waits(&nineGates))
	// Output: 123456789m
}

func ExampleDiscards() {
	hand, _ := mahjong.ParseHand("235m11z") // three sets are declared
	var buf [14]mahjong.Discard
	for _, discard := range mahjong.Discards(&hand, buf[:0]) {
		if discard.Shanten == 0 {
			fmt.Println("discard", discard.Tile, "and wait on", discard.Improving)
		}
	}
	// Output:
	// discard 2m and wait on 4m
	// discard 5m and wait on 14m
}

func ExampleDeclared() {
	hand, _ := mahjong.ParseHand("12m456p789s11z")
	var declared mahjong.Declared
	declared[mahjong.NewTile(mahjong.Characters, 3)] = 4 // a kong of the only tile that would win
	fmt.Println(mahjong.Shanten(&hand), mahjong.Waits(&hand).Len())
	fmt.Println(declared.Shanten(&hand), declared.Waits(&hand).Len())
	// Output:
	// 0 1
	// 1 0
}
