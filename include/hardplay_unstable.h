// The calls that the command, the page and the Python package need beyond hardplay.h. These headers
// are not installed, and may change in any release. Inside the library, include only the part that
// you need.
#ifndef HARDPLAY_UNSTABLE_H
#define HARDPLAY_UNSTABLE_H

#include "unstable/advice.h"
#include "unstable/analyse.h"
#include "unstable/books.h"
#include "unstable/catalogue.h"
#include "unstable/certificates.h"
#include "unstable/check.h"
#include "unstable/drafts.h"
#include "unstable/env.h"
#include "unstable/files.h"
#include "unstable/generate.h"
#include "unstable/grades.h"
#include "unstable/papers.h"
#include "unstable/pictures.h"
#include "unstable/proofs.h"
#include "unstable/reductions.h"
#include "unstable/review.h"
#include "unstable/session.h"
#include "unstable/solutions.h"

#endif
