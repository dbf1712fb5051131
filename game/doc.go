// Package game is the contract between a game and Parlor. An author writes [Rules], names them in a
// [Definition], and gets tables, a lobby, timers, storage, records, replays and the arena.
//
// # Required
//
// [Rules] has eight methods over four types of the game's own: a state, an action, an event and a
// view. Rules are pure. They use no clock, I/O or goroutine, and no chance but the [Dice] that they
// are given. Nobody is "the current player": any number of seats can have a question open at once.
//
// # Optional
//
// Rules may also implement any of these:
//
//   - [Advancer] takes steps that nobody is asked for, such as a roll, or opening sealed answers.
//   - [Series] plays several deals in one match.
//   - [Defaulter] names the answer of a seat that runs out of time.
//   - [Validator] says in the game's own words why an answer is refused.
//   - [Pacer] leaves people time to follow, and hides who is being asked.
//   - [PrivateChat] opens chat channels among some of the seats.
//   - [Talker] gives players statements to make, which bots that are a [Speaker] use too.
//   - [Teller] sends events, for a screen's sounds and motion.
//   - [Reactor] says which of those events bots react to.
//   - [Presenter] and [Incremental] send something other than the view itself.
//
// A [Definition] may add house rules, bots, a coach, tools for a real table, and a plain screen.
// Package gametest checks all of it.
package game
