// Package kb is the knowledge base of the Animal game: one decision tree that
// all players teach, the evidence of how they answered, and the SQLite file that
// keeps both.
//
// [Open] loads the file into memory. A game calls [Base.Next] until it is won or
// lost, [Base.Unsettled] and [Base.Teach] if there is something to learn, and
// [Base.Record] at the end. Moderators mend what was taught with
// [Base.RenameAnimal], [Base.Undo] and their like.
//
// For the game turned round, [Base.WellKnown] lists the animals fit for a riddle,
// [Base.Pose] gives one's [Portrait], and [Base.Ideas] suggests what to ask.
//
// A game is nothing but its [Trail] of texts. It holds no node and no lock, so a
// player who stalls or leaves affects nobody, and the tree may be taught or
// edited under games in progress.
//
// # Caveats
//
// All methods are safe for concurrent use, and those that only read never wait
// for the disk. Lessons and edits are on disk before their call returns. The
// counts from Record follow about a second later, and at [Base.Close].
//
// Only one process may have a file open, and the caller must see to that. [Read]
// and [Copy] are safe beside it.
//
// # Packages
//
// This package has the lock, and decides when to save. The work is done under it, and
// each of these imports only those before it: terms, knowledge, walk, guesser, then
// trust, teach, edit, graft and oracle. Package dbfile knows only the knowledge.
package kb
