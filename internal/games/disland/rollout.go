package disland

// Hidden is a player's secrets, for a bot that plays every seat of an imagined state. Copying a
// View for each answer would take most of a rollout's time.
func (s *State) Hidden(seat int) *Private { return &s.secrets[seat].Private }
