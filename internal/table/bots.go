package table

import (
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
)

// Job is bots' thinking. It may run on any goroutine; its result goes to Receive.
type Job struct {
	// Lasts, if set, is how long after the job begins its result must be heard: no sooner, and no later.
	Lasts time.Duration

	questions []func(game.Budget) botAnswer
	secret    int
	speak     engine.SpeechTask
	// play is the match that the job is for, and deal the deal that its speech is for.
	play *play
	deal int
}

// JobResult is the answers of a Job, not yet played.
type JobResult struct {
	answers []botAnswer
	secret  int
	speech  *engine.Speech
	play    *play
	deal    int
}

type botAnswer struct {
	seat, prompt int
	action       string
	pause        time.Duration
}

// Think does the job.
func (j Job) Think(budget game.Budget) JobResult {
	result := JobResult{secret: j.secret, play: j.play, deal: j.deal}
	if j.speak != nil {
		result.speech = new(j.speak(budget))
	}
	for _, question := range j.questions {
		result.answers = append(result.answers, question(budget))
	}
	return result
}

// Receive takes bots' answers, and plays each once its bot's pause is over. One that comes too late
// changes nothing.
func (t *Table) Receive(result JobResult) {
	p := t.play
	if p == nil || p != result.play {
		// Another match can have a prompt with the same id.
		return
	}
	if result.speech != nil && p.deals == result.deal {
		p.speech.offered, p.speech.next = false, result.speech
	}
	if result.secret != 0 && result.secret == t.secret.waitsFor {
		t.secret.waitsFor = 0
		// A bot's pass is stored now, and the table is busy meanwhile. So something always is.
		t.write(op{})
	}
	for _, answer := range result.answers {
		if t.isOpen(answer.seat, answer.prompt) {
			p.turns[answer.seat].answer = &answer
		}
	}
}

// IsThinking reports whether the table waits for a bot.
func (t *Table) IsThinking() bool {
	return t.play != nil && (t.play.asked&^t.room.people() != 0 || t.secret.waitsFor != 0 || t.play.speech.offered)
}

// botOf is the bot that plays a seat, or would stand in for its person.
func (t *Table) botOf(at int) string {
	if bot := t.room.Seats[at].Bot; bot != "" {
		return bot
	}
	return t.game().StandIn()
}

// seedStride keeps apart the seeds of different seats' bots. Another number would change every seeded game.
const seedStride = 8

// consult makes the job of answering some seats' open prompts.
func (t *Table) consult(seats game.Seats, now time.Time) Job {
	job := Job{play: t.play}
	for at := range seats.All() {
		current := t.turnOf(at, now)
		current.consulted = true
		prompt := current.prompt
		think, seed, err := t.askBot(at, prompt)
		must(err)
		job.questions = append(job.questions, func(budget game.Budget) botAnswer {
			action, pause := think(budget, seed)
			return botAnswer{seat: at, prompt: prompt, action: action, pause: pause}
		})
	}
	return job
}

// askBot derives the bot's seed from the deal's, so that the same seed gives the same game.
func (t *Table) askBot(at, prompt int) (engine.BotTask, game.Seed, error) {
	if t.listens(at) {
		return t.play.talk.AskBot(at, t.botOf(at), t.room.Seats[at].StandIn)
	}
	think, err := t.play.match.AskBot(at, t.botOf(at), nil)
	return think, t.play.seed.Derive("bot", uint64(prompt*max(seedStride, len(t.room.Seats))+at)), err
}
