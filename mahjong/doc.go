// Package mahjong reads and writes mahjong tiles, and tells how far a hand is from winning.
// It knows shapes only, and no scoring or house rules.
//
// Tiles are written as a rank and a suit: 1m-9m are the characters, 1p-9p the dots, 1s-9s the bamboo,
// 1z-4z the winds (East, South, West, North), 5z-7z the dragons (White, Green, Red) and 1f-8f the
// flowers. Tiles of one suit can share its letter, as in 123m456p11z. [Parse] reads other spellings too,
// and [Read] also takes declared sets and a number of flowers.
//
// [Shanten], [Improving], [Waits] and [Discards] are exact, and look their answers up in tables that are
// built when the program starts. They do not allocate, change the hand or panic on an impossible one,
// and are safe for concurrent use. [Declared] also takes the tiles of declared sets into account.
package mahjong
