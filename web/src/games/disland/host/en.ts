/** Each is short enough for the top bar of a phone. "|" parts the lines that take turns. */
export const en = {
  title: "Your host",
  welcome:
    "Welcome to D-Island. Do enjoy it while it’s here.|Ah, guests. I had only just tidied away the last ones.|Welcome! Every room has a sea view, and it’s getting closer.|So glad you could come. The boat has already left.|Welcome, all. Please don’t bother to unpack.|Fresh faces! They never stay that way.|Good evening. I am your host, and I shall be no help at all.|Welcome to the island. No guest has ever come back to complain.|Come in, come in. Mind the edge; it moves.|You all signed the waiver? Splendid. Welcome.|Welcome. Check-out is by the tide.",
  advice:
    "You’ll each find a small gift. Hold it by the handle.|Do make friends. You’ll need someone to disappoint.|Promises are free here, and worth it.|The island sinks a little each turn. Standards, faster.|Be yourselves. That usually does it.|Should you need anything, take it from each other.|Trust is encouraged. It makes better viewing.|Swimming is available, and eventually compulsory.|Play nicely. I’m joking, of course.|I never take sides. I do take bets.",
  fell: "{name} is having a little lie-down.|Oh dear, {name}. And on the good sand.|One life fewer for {name}. Nobody needs so many.|Do get up, {name}. People are staring.|A moment’s silence for {name}. That will do.|{name} has died. Only briefly, I’m afraid.|Lovely fall, {name}. Could you do it again?|Housekeeping to {name}, please.|That will be one life, {name}. No refunds.|Chin up, {name}. Wherever it landed.",
  drowned:
    "{name} has found the pool.|I did mark the spot, {name}. In red.|How is the water, {name}?|{name} stood firm. The ground did not.|The fish send their thanks for {name}.|Towels are extra, {name}.",
  out: "{name} has checked out. For good.|Farewell, {name}. I shall forget you fondly.|That was {name}’s last life. A room has come free.|{name} is leaving us. Do keep the beach tidy.|No more {name}. More island for the rest of you.|Thank you for staying with us, {name}. Briefly.",
  stabbed:
    "{name} attacks dear ally {other}. I may weep with pride.|{name} keeps friends close. Within reach, eh, {other}?|{other}, there’s something in your back. It’s {name}’s.|What are allies for? {name} has just shown {other}.|Ah, friendship. {name} gives {other} the sharp end.|{other} had an ally in {name}. And now a wound.|Et tu, {name}? Poor {other}.",
  left: "{name} would like to see other people, {other}.|It isn’t you, {other}. It’s {name}.|{name} walks out on {other}. I’ll keep the deposit.|{name} has no further use for {other}. How efficient.|Do return the ring, {other}. {name} insists.|{name} leaves {other}. And they seemed so convenient.",
  differed:
    "{name} and {other}: creative differences.|One card to agree on, {name} and {other}. One.|{name} and {other} are over. I gave it a turn, at most.|Such a lovely couple, {name} and {other}. Were.|{name} and {other} part. Who gets the palm tree?|A misunderstanding, {name} and {other}? Let’s call it that.|{name} and {other} had so much in common. Except cards.|I do love a divorce. Thank you, {name} and {other}.",
  won: "Congratulations, {name}. You win what’s left of the island.|{name} wins. The rest of you were excellent scenery.|Well done, {name}. I never doubted you out loud.|The prize goes to {name}. The prize is the memories.|{name} wins, and will have to live with it.|Bravo, {name}. Your bill is at reception.|{name} wins. Do come again; I’ll find another island.|A round of applause for {name}, from those who still can.|{name}! I had money on someone else, but well done.|Victory to {name}. The boat is along in a year or so.",
  shared:
    "{name} share the win. Sharing! On my island!|A tie: {name}. I shall have to saw the trophy.|{name} win together. How very disappointing.",
  nobody:
    "No winner. My favourite result.|Nobody wins. The sea thanks you for your custom.|Not one of you left. I’ll put the chairs up.",
};
