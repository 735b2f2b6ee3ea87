// Tells comments from rows, which may start with "#" too.
#ifndef HP_FORMAT_LAYOUT_COMMENTS_H
#define HP_FORMAT_LAYOUT_COMMENTS_H

#include "format/layout/layout.h"

// Drops the comments above, below and between the rows. At least one row is left.
void drop_comments(Layout *layout);

#endif
