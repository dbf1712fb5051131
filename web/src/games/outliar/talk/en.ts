import type { Phrasebook } from "../../../kit/talk/wordings";

export const en = {
  suspect: [
    "I suspect {name}.|I think it’s {name}.|My money is on {name}.",
    "It’s {name}.|{name}. Obviously.|{name} is the outliar. Next.",
    "I hate to say it, I really do, but it’s {name}!|Can we talk about {name}? Because it’s {name}!|Ooh, ooh, I know! It’s {name}!",
    "The mask does suit {name}, don’t you think?|One hates to point. One points at {name}.|If I were a gambler, I’d bet on {name}.",
    "…{name}, I think.|I suspect {name}. Sorry.|It may be {name}.",
  ],
  suspect_you: [
    "I suspect you.|I think it’s you.|My money is on you.",
    "It’s you.|You. Obviously.|You’re the outliar. Next.",
    "Don’t be cross, but I think it’s you!|I like you, I do, but it’s you, isn’t it?|Ooh, ooh, I know! It’s you!",
    "That mask does suit you.|One hates to point. One points at you.|If I were a gambler, I’d bet on you.",
    "…You, I think.|I suspect you. Sorry.|It may be you.",
  ],
  trust: [
    "I trust {name}.|It isn’t {name}.",
    "{name} is clean.|Not {name}. Move on.",
    "{name}? No, no, no. Not with that face!|Oh, it’s never {name}! I won’t hear of it.",
    "{name} hasn’t the guile for it.|I’d trust {name} with my second-best secret.",
    "…Not {name}.|{name} seems all right.",
  ],
  trust_you: [
    "I trust you.|It isn’t you.",
    "You’re clean.|Not you. Move on.",
    "You? No, no, no. Not with that face!|Oh, it’s never you! I won’t hear of it.",
    "You? Innocent as a lamb, I’m sure.|I’d trust you with my second-best secret.",
    "…Not you.|You seem all right.",
  ],
  saw: [
    "I saw {card} in {name}’s hand.|{name} had {card}. I saw it.",
    "{name} had {card}. Saw it myself.|Saw {card}. {name}’s hand.",
    "Guess what I saw in {name}’s hand? Only {card}!|I’m no gossip, but {name} had {card}!",
    "I couldn’t help noticing {card} in {name}’s hand.|Fancy {name} holding {card}. I saw.",
    "…{name} had {card}.|I saw {card}. {name} had it.",
  ],
  saw_you: [
    "I saw {card} in your hand.|You had {card}. I saw it.",
    "You had {card}. Saw it myself.|Saw {card}. Your hand.",
    "Guess what I saw in your hand? Only {card}!|I’m no gossip, but you had {card}!",
    "I couldn’t help noticing {card} in your hand.|Fancy you holding {card}. I saw.",
    "…You had {card}.|I saw {card}. You had it.",
  ],
  ready: [
    "I’m ready to vote.|I’ll vote next.|Count me in for a vote.",
    "I’m voting.|Enough talk. I vote.|Vote. I’m in.",
    "Right, I’m voting! Isn’t this exciting?|I’m ready to vote! Who else? Anyone?|Ooh, a vote! Yes! Count me in!",
    "I feel a vote coming on.|I shall vote. Do join me.|A little democracy? I’m voting.",
    "…I’ll vote.|Ready to vote.|I’ll vote, then.",
  ],
  not_ready: [
    "I’m not ready to vote.|No vote from me yet.",
    "No vote. Not yet.|I’m not voting.",
    "Wait, wait, wait! I’m not ready to vote!|Vote? Already? Oh, not me, not yet!",
    "Vote? So soon? I think not.|I’ll sit this vote out. Patience.",
    "…No vote yet.|Not ready to vote.",
  ],
  ask: [
    "What do you say, {name}?|{name}, your thoughts?",
    "{name}. Talk.|Out with it, {name}.",
    "{name}! Come on, tell us everything!|And what does {name} think? Do say!",
    "Something to share, {name}?|A penny for your thoughts, {name}.",
    "…And {name}?|{name}? Anything?",
  ],
  ask_you: [
    "What do you say?|And you? Your thoughts?",
    "You. Talk.|You there. Out with it.",
    "Your turn! Come on, tell us everything!|And what do you think? Do say!",
    "Have you something to share?|A penny for your thoughts.",
    "…And you?|You? Anything?",
  ],
  liar: [
    "{name} lied.|That was a lie, {name}.",
    "{name} is a liar.|{name} lied. Noted.",
    "{name} fibbed! To our faces! I’m in shock!|Well, I never! {name} lied to us!",
    "{name} and the truth are barely acquainted.|What a pretty lie that was, {name}.",
    "…{name} lied.|That wasn’t true, {name}.",
  ],
  liar_you: [
    "You lied.|That was a lie, and you know it.",
    "You’re a liar.|You lied. Noted.",
    "You fibbed! To our faces! I’m in shock!|Well, I never! You lied to us!",
    "You and the truth are barely acquainted.|What a pretty lie you told.",
    "…You lied.|What you said wasn’t true.",
  ],
  not_me: [
    "It isn’t me.|I’m not the outliar.",
    "Not me.|Wrong. It’s not me.",
    "Me? Me?! Oh, that’s a good one. No!|It’s not me! Honestly! Cross my heart!",
    "Flattering, but it isn’t me.|Little me, the outliar? Hardly.",
    "…It’s not me.|Not me. Really.",
  ],
  no_comment: [
    "I’d rather not say.|No comment.",
    "Not telling.|No comment.",
    "Oh, I’d love to tell you! But no. Lips sealed!|For once in my life, I’m saying nothing!",
    "Wouldn’t you like to know?|And spoil the surprise?",
    "…Pass.|I’d rather not.",
  ],

  card_colour: "{name}’s colour",
  card_colour_self: "my colour",
  card_colour_you: "your colour",
  card_own: "their own colour",
  card_own_you: "your own colour",
  card_blank: "a blank",
  card_wild: "a wild",
  players: "One of you|Two of you|Three of you|Four of you|Five of you|Six of you",

  detonated: [
    "{players} came for my colour. I was {sure}% sure it was me.",
    "{players} came for my colour. {sure}% it was me. Boom.",
    "{players} came for my colour! Well, I was {sure}% sure it was me, so what could I do?",
    "{players} came for my colour. Subtle. I was {sure}% sure it was me.",
    "{players} came for my colour. I was {sure}% sure it was me.",
  ],
  rattled: [
    "{players} accused me. I was {sure}% sure it was me.",
    "{players} accused me. {sure}% it was me. Boom.",
    "{players} accused me, out loud! By then I was {sure}% sure it was me!",
    "{players} accused me. So kind. That left me {sure}% sure it was me.",
    "{players} accused me. I was {sure}% sure it was me.",
  ],
  hunch:
    "No one thing told me, but I was {sure}% sure it was me.|Call it a feeling: {sure}% that it was me. So I pressed the button.",
  unaware: [
    "I put only {sure}% on its being me. I was hunting {name}.",
    "Me? I gave that {sure}%. I was after {name}.",
    "It was me?! I gave that {sure}%! I was so busy hunting {name}!",
    "I gave it {sure}% that it was me, and hunted {name}. We shall not speak of this.",
    "…Oh. I gave that {sure}%. I was hunting {name}.",
  ],
  too_late:
    "I was {sure}% sure it was me. I thought I had another round.|{sure}% sure it was me, and I waited one round too long.",
  voted: [
    "I chose to vote, and gave it a {sure}% chance.",
    "The vote had a {sure}% chance. I took it.",
    "I gave the vote {sure}%, and I thought, oh, go on then!",
    "I priced the vote at {sure}%, and placed my bet.",
    "I voted. {sure}%, I thought.",
  ],
  followed:
    "{name} was ready, so I voted too. I gave it {sure}%.|I followed {name} into the vote, at {sure}%.",
  followed_you:
    "You were ready, so I voted too. I gave it {sure}%.|I followed you into the vote, at {sure}%.",
  doubted:
    "I was {sure}% sure it was me, but I held my nerve.|I had it at {sure}% that it was me. I kept my hand off the button.",
  misled:
    "I accused {name} only to put the outliar at ease.|Accusing {name} was theatre, to lull the outliar.",
  waited: [
    "I held my card, but gave a vote only {sure}%.",
    "Had my card. A vote was {sure}%. Not enough.",
    "I had my card all ready! But a vote looked like {sure}%, so I waited.",
    "My card was ready. At {sure}%, the vote was not.",
    "I had my card. But only {sure}% for a vote.",
  ],
  unarmed: [
    "I was still looking for a card to vote with.",
    "No card to vote with. Still looking.|Never found a card to vote with.",
    "I was still hunting for a card to vote with! Where were they all?",
    "I had everything but a card to vote with.",
    "…I was still looking for a card.",
  ],
  you: "you",
} satisfies Phrasebook;

export type Book = Phrasebook<keyof typeof en>;
