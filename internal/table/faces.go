package table

import (
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
)

// faces is what a person can look like: the animals of the zodiac. The page gives bots other faces, as it gives them names.
var faces = []string{"rat", "ox", "tiger", "rabbit", "dragon", "snake", "horse", "goat", "monkey", "rooster", "dog", "pig"}

// UsualFace is for a person who asks for none.
const UsualFace = "tiger"

// CheckFace refuses what is no person's face.
func CheckFace(face string) error {
	if !slices.Contains(faces, face) {
		return game.Refuse(BadFace, "a face is one of %s, not %.40q", strings.Join(faces, ", "), face)
	}
	return nil
}

// faceFor is the wanted face, or else the next that no other seat has. Faces repeat only once all are worn.
func (r *room) faceFor(at int, wanted string) string {
	wearers := map[string]int{}
	for other, s := range r.Seats {
		if other != at {
			wearers[s.Face]++
		}
	}
	first := slices.Index(faces, wanted)
	return slices.MinFunc(slices.Concat(faces[first:], faces[:first]), func(a, b string) int { return wearers[a] - wearers[b] })
}

// ChooseFace changes the face of a key's holder.
func (t *Table) ChooseFace(key Key, choice FaceChoice) error {
	at, err := t.holder(key)
	if err == nil {
		err = CheckFace(choice.Face)
	}
	if err != nil || t.room.Seats[at].Face == choice.Face {
		return err
	}
	if t.room.faceFor(at, choice.Face) != choice.Face {
		return game.Refuse(FaceTaken, "another seat has the face %q", choice.Face)
	}
	room := t.room.edit()
	room.Seats[at].Face = choice.Face
	t.write(op{Room: room})
	return nil
}
