// A text that is passed on piece by piece, since it may be too long to hold.
#ifndef HP_TEXT_TEXT_STREAM_H
#define HP_TEXT_TEXT_STREAM_H

#include "text/text.h"

// Start one as {.write = ..., .context = ...}, add to its text, and free that in the end.
typedef struct {
    Text text;
    bool (*write)(void *context, const char *bytes, size_t length); // It returns false to stop.
    void *context;
    bool is_stopped;
} TextStream;

// Passes the text on, if it has at least `least` bytes. Returns false once memory has run out, or
// the receiver wants no more.
static inline bool text_stream_flush(TextStream *stream, size_t least) {
    if (stream->text.length >= least && stream->text.length > 0 && !stream->text.failed) {
        stream->is_stopped =
            stream->is_stopped ||
            !stream->write(stream->context, stream->text.bytes, stream->text.length);
        stream->text.length = 0;
    }
    return !stream->text.failed && !stream->is_stopped;
}

// Call it now and then. It returns as text_stream_flush does.
static inline bool text_stream_goes_on(TextStream *stream) {
    return text_stream_flush(stream, (size_t)1 << 16);
}

#endif
