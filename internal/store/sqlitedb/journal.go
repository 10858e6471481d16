package sqlitedb

import (
	"encoding/binary"
	"errors"
	"io"
	"os"
)

// A rollback journal holds pages as they were before a transaction. It is a series
// of segments, each a journalHeader padded to a sector and then its records. A
// record is a page's number, the page and a checksum.
type journalHeader struct {
	Magic                                             uint64
	Records, Nonce, PagesBefore, SectorSize, PageSize uint32
}

const journalMagic = 0xd9d505f920a163d7

// journalContradicts reports whether the rollback journal at path cannot have come
// from the database that has this header. In doubt it says no, since a database
// needs its own journal to recover.
func journalContradicts(path string, now header) bool {
	journal, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = journal.Close() }()
	first, err := readSegment(journal, 0)
	if err != nil || first.Magic != journalMagic || first.SectorSize == 0 {
		return false
	}
	before, saved, err := savedHeader(journal, first)
	switch {
	case err != nil:
		return false
	case saved: // The transaction has either not written the header, or counted itself in it.
		return now != before && now.commits() != before.commits()+1
	default: // The transaction has not touched the header.
		return now.pages() != first.PagesBefore
	}
}

// savedHeader finds the database's header as it was before the transaction.
func savedHeader(journal io.ReaderAt, first journalHeader) (head header, saved bool, err error) {
	sector, recordSize := int64(first.SectorSize), 4+int64(first.PageSize)+4
	var at int64
	for segment := first; segment.Magic == journalMagic; {
		at += sector
		for range segment.Records {
			var record [4 + len(head)]byte
			if _, err := journal.ReadAt(record[:], at); err != nil {
				return head, false, err
			}
			if binary.BigEndian.Uint32(record[:]) == 1 {
				return header(record[4:]), true, nil
			}
			at += recordSize
		}
		at = (at + sector - 1) / sector * sector
		if segment, err = readSegment(journal, at); err != nil {
			return head, false, err
		}
	}
	return head, false, nil
}

// readSegment returns a zero header at the end of the journal.
func readSegment(journal io.ReaderAt, at int64) (h journalHeader, err error) {
	err = binary.Read(io.NewSectionReader(journal, at, int64(binary.Size(h))), binary.BigEndian, &h)
	if errors.Is(err, io.EOF) {
		return journalHeader{}, nil
	}
	return h, err
}
