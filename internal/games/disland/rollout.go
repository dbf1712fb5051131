package disland

// Imagine is a state that the viewer cannot tell from the real one, for a rollout that keeps no
// log. The guesses must fill in every player's Private, Laid and Handed too while cards are face
// down. Whoever has answered the open question is asked again.
func (v *View) Imagine(guesses *[MaxSeats]Private) State {
	s := State{Public: v.Public, quiet: true}
	for seat := range s.secrets {
		s.secrets[seat].Private = guesses[seat]
	}
	if s.Ask.together() {
		s.Asked = s.askedTogether(s.Ask)
	}
	return s
}

// Hidden is a player's secrets, for a bot that plays every seat of an imagined state. Copying a
// View for each answer would take most of a rollout's time.
func (s *State) Hidden(seat int) *Private { return &s.secrets[seat].Private }
