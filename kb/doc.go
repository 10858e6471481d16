// Package kb is the knowledge base of the Animal game: one decision tree that
// all players teach, the evidence of how they answered, and the SQLite file that
// keeps both.
//
// [Open] loads the file into memory. A game calls [Base.Next] until it is won or
// lost, [Base.Place] and [Base.Teach] if there is something to learn, and
// [Base.Record] at the end.
//
// A game is nothing but its [Trail] of texts. It holds no node and no lock, so a
// player who stalls or leaves affects nobody, and the tree may be taught or
// rewritten under games in progress.
//
// All methods are safe for concurrent use. Readers never wait for the disk.
// Lessons and rewrites are on disk before their call returns; the counts from
// Record follow about a second later, and at [Base.Close].
//
// Only one process may have a file open. The caller sees to that; [Read] is safe
// beside it.
package kb
