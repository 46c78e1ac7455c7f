/* RenLib's library (.lib): a header, then a 15x15 tree, depth first, with an entry for each node.
 * An entry is a point and flags, then perhaps two more bytes of flags, a comment and a label. */
#ifndef RECORD_RENLIB_H
#define RECORD_RENLIB_H

#define RENLIB_SIGNATURE "\xffRenLib\xff"
#define RENLIB_HEADER RENLIB_SIGNATURE "\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"

/* Properties for what SGF has no name for. */
#define RENLIB_START "XLS"   /* RenLib opens the library at this node */
#define RENLIB_CHARSET "XLC" /* in the root: that of the library's text, unless it is UTF-8 */

enum { RENLIB_SIZE = 15, RENLIB_TITLE_END = 0x08 /* after a comment's first line */ };

enum {
    RENLIB_HAS_SIBLING = 0x80,
    RENLIB_IS_LEAF = 0x40,
    RENLIB_HAS_OLD_COMMENT = 0x20,
    RENLIB_IS_MARKED = 0x10,
    RENLIB_HAS_COMMENT = 0x08,
    RENLIB_IS_START = 0x04,
    RENLIB_IS_NO_MOVE = 0x02,
    RENLIB_IS_EXTENDED = 0x01,
    RENLIB_HAS_LABEL = 0x01 /* in the second byte of the extension */
};

#endif
