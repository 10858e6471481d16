package terms

import "time"

// RemovalsKept is how long a removal or a merge can be taken back.
const RemovalsKept = 30 * 24 * time.Hour

// A Removal is all that went when a moderator removed or merged an animal. It is stored as
// JSON. It names things by their texts, since the tree goes on changing, and has no address.
type Removal struct {
	At         time.Time       `json:"at"`
	Animal     Animal          `json:"animal"`
	OtherNames []string        `json:"other_names,omitempty"`
	Kinds      []string        `json:"kinds,omitempty"`
	Leaves     []RemovedLeaf   `json:"leaves"` // in the order in which they went
	Lessons    []RemovedLesson `json:"lessons,omitempty"`
	// Evidence is the animal's, and the others' on the questions that went with it. Neither it
	// nor Gained counts a fact's votes.
	Evidence []Evidence `json:"evidence,omitempty"`

	// Into is the animal that was kept by a merge, as it was, and Gained is what that added to it.
	Into   Animal     `json:"into,omitzero"`
	Gained []Evidence `json:"gained,omitempty"`
}

// A RemovedLeaf says where a leaf stood.
type RemovedLeaf struct {
	Path   []Answer `json:"path"`   // from the leaf up
	Beside []string `json:"beside"` // the animals on the other side of its own fork
}

// A RemovedLesson is a lesson about the animal, or against it, as it was.
type RemovedLesson struct {
	Lesson
	Gone bool  `json:"gone"`          // or else it was only changed
	Row  int64 `json:"row,omitempty"` // its place among the lessons, until the file is rewritten
}
